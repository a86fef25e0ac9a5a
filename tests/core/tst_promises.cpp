#include "core/anneal/annealer.h"
#include "core/board/presets.h"
#include "core/formats/reader.h"
#include "core/formats/share_code.h"
#include "core/game/generator.h"
#include "core/levels/catalogue.h"
#include "core/levels/daily.h"
#include "core/storage/saved_game_store.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QCryptographicHash>
#include <QTemporaryDir>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

/// What users hold on to from one release to the next. The first release gave every value here.
class TestPromises : public QObject
{
    Q_OBJECT

private slots:
    void aSeedGivesTheSamePuzzleAndCode()
    {
        const std::vector<std::tuple<QString, Grade, QByteArray>> puzzles{
            {"classic", Grade::Easy, "LO1-55CVQTC01V96"},
            {"classic", Grade::Expert, "LO1-55EFW68G1TZ2"},
            {"mini", Grade::Easy, "LO1-44W6TXFYA01BAV"},
            {"mini", Grade::Expert, "LO1-44W6TXDE180YAR"},
            {"deluxe", Grade::Easy, "LO1-66821SGRWR1X5K"},
            {"deluxe", Grade::Expert, "LO1-665W3217FR0AED"},
            {"2000", Grade::Easy, "LO1-55M1PQ9G8GSN6H2M00123"},
            {"2000", Grade::Expert, "LO1-55M1PQ80AN150C1080H75"},
            {"merlin", Grade::Easy, "LO1-DWPRE0DH4HEH4HP0E3D50133H"},
            {"merlin", Grade::Expert, "LO1-DWPRE0DH4HEH4HP0E3CR80ZRC"},
            {"xl-25", Grade::Easy, "LO1-55R2JN8J8NFA0BX00BNV"},
            {"xl-25", Grade::Expert, "LO1-55R2JN8J8N69X0500B6X"},
            {"ring", Grade::Easy, "LO1-27GVBME00GQ9"},
            {"ring", Grade::Expert, "LO1-27GVBN1R01SM"},
        };
        for (const auto &[key, grade, code] : puzzles) {
            const Rules &rules = std::ranges::find(presets(), key, &Preset::key)->rules;
            QCOMPARE(writeShareCode(Generator(rules).generate(grade, 7)->puzzle), code);
        }
    }

    void aSeedGivesTheSamePuzzleWithNamedStates()
    {
        const Design named(Rules::classic({9, 9}), {.stateNames = {"off", "on"}});
        const Puzzle made =
            Generator({named, {}, named.rules.darkBoard()}).generate(Grade::Expert, 7)->puzzle;
        QCOMPARE(made.initial, board("011100001/001101010/000101101/010110000/000111010/111001001/"
                                     "100011110/111111011/011111001"));
        QVERIFY(made.design() == named);
    }

    void aDateGivesTheSamePuzzle()
    {
        // One for each day of the week.
        const std::vector<std::pair<QString, QByteArray>> dailies{
            {"2026-12-21", "LO1-552CD1X00VVD"}, {"2027-02-17", "LO1-5585TZF01C18"},
            {"2027-04-16", "LO1-554XM9400XGT"}, {"2027-06-13", "LO1-552Z67Y01YJ5"},
            {"2027-08-10", "LO1-5557Z5P00JAE"}, {"2027-10-07", "LO1-555TW2Z01ZXA"},
            {"2027-12-04", "LO1-55FQQDTG0KHV"},
        };
        for (const auto &[date, code] : dailies)
            QCOMPARE(writeShareCode(dailyGame(dailyDate(date)).puzzle()), code);
    }

    void aDateGivesTheSameShapedPuzzle()
    {
        QByteArray all;
        for (int day = 0; day < 28; ++day)
            all += writeShareCode(
                dailyGame(QDate(2027, 1, 1).addDays(day), DailyKind::Shaped).puzzle());
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex(),
                 "d3dd54d449dc4b0d700b16d50d75cf7f9dac3d66");
    }

    void aSeedAnnealsTheSame()
    {
        for (const auto &[kind, cycles] :
             {std::pair{MoveKind::SinglePresses, 30841}, {MoveKind::ChasedRows, 87}}) {
            Annealer annealer(puzzle(allOn), {kind}, 7);
            annealer.run(1'000'000);
            QCOMPARE(annealer.snapshot().cycles, cycles);
        }
    }

    /// The upgrade step of the changelog.
    void ignoringWhatIsUnreadGivesTheBoardAsBefore()
    {
        const ReadOptions ignoring{.ignoresUnread = true};
        for (const QByteArray fields :
             {R"("start": "2024-01-01", "end": "2024-01-02")", R"("initial": true, "final": true)",
              R"("start": 1700000, "end": 1700020)", R"("start": [[1, 1, 1], [0, 0, 0]])",
              R"("goal": "beat my record")", R"("shape": "rect", "locked": true)"}) {
            const QByteArray json = R"({"board": [[1, 1, 0], [1, 0, 0]], )" + fields + '}';
            QVERIFY2(!readGame(json), fields.constData());
            const auto read = readGame(json, ignoring);
            QVERIFY2(read && read->game.puzzle() == puzzle("110/100"), fields.constData());
        }
    }

    void theLevelsKeepTheirIdsAndPuzzles()
    {
        // The chapters of the first release, with the levels and the order that they had there.
        QByteArray all;
        const auto add = [&](const QStringList &chapters, int levelsInEach) {
            for (const QString &chapter : chapters) {
                for (int number = 1; number <= levelsInEach; ++number) {
                    const QString id = chapter + QString("-%1").arg(number, 2, 10, QChar(u'0'));
                    all += id.toUtf8() + ' ' + writeShareCode(findLevel(id)->puzzle) + '\n';
                }
            }
        };
        add({"first-light", "overlaps", "mirrors", "pinwheels", "signs", "deep-night",
             "small-rooms", "wide-halls", "gallery", "masterworks"},
            12);
        add({"rings", "wraparound", "islands", "third-state", "new-moves", "tangles"}, 8);
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex(),
                 "6582663112c566d7745b17e6fb198ab99c38caa6");

        all.clear();
        add({"hexagons", "levers", "dials", "networks", "locks", "lit-only", "cube"}, 8);
        QCOMPARE(QCryptographicHash::hash(all, QCryptographicHash::Sha1).toHex(),
                 "a83711d494bf27dfe809f9dbee0f1ba2207f01d2");
    }

    void unfinishedGamesKeepTheirFileNames()
    {
        std::vector<std::pair<Game, QString>> games{
            {Game(puzzle(allOn)), "free-86bfd6daf360a499.lightsout"},
            {Game(Puzzle::classic(Rules::classic({60, 60}).litBoard())),
             "free-8dac9848529431cc.lightsout"},
            {Game(findLevel("tangles-02")->puzzle), "free-9dcc533188037ec6.lightsout"},
            {findLevel("signs-01")->newGame(), "level-signs-01.lightsout"},
            {dailyGame({2026, 12, 25}), "daily-2026-12-25.lightsout"}};
        for (auto &[game, name] : games) {
            const QTemporaryDir folder;
            game.press(*game.rules().firstButton());
            DataFolder data(folder.path());
            SavedGameStore(data, catalogue()).store(game);
            QCOMPARE(QDir(folder.filePath("unfinished")).entryList(QDir::Files), {name});
        }
    }
};

LIGHTSOUT_TEST(TestPromises)
#include "tst_promises.moc"
