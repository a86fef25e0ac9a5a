#include "core/base/error.h"
#include "core/formats/flip.h"
#include "core/formats/formats.h"
#include "core/formats/share_code.h"
#include "core/game/generator.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/reader_checks.h"
#include "tests/support/test_program.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Game randomGame(Random &random)
{
    const int kind = random.below(3);
    const Size size{1 + random.below(kind == 0 ? 70 : 6), 1 + random.below(6)};
    const Rules rules = kind == 0 ? Rules::classic(size)
                                  : randomRules(size, kind == 1 ? 2 : 2 + random.below(9), random);
    const auto anyBoard = [&] {
        Board lights = rules.darkBoard();
        for (const Cell light : rules.buttons())
            lights.set(light, random.below(rules.states));
        return lights;
    };
    Game game({rules, anyBoard(), random.below(2) == 0 ? rules.darkBoard() : anyBoard()});
    const std::vector<Cell> buttons = rules.buttons();
    for (int moves = random.below(6); moves > 0; --moves)
        game.press(buttons[random.below(int(buttons.size()))]);
    game.moveTo(random.below(game.cursor() + 1));
    return game;
}

Game flipSample(const QString &name)
{
    return readGame(contentsOf(dataPath("samples/flip/" + name)))->game;
}

/// What the files of version 2 in tests/data hold.
Puzzle wiredPuzzle()
{
    Wiring wiring;
    for (const char *lights : {"100/001", "000/000", "001/000", "100/110", "000/010", "000/101"})
        wiring.addButton(board(lights).litCells());
    return {{.size = {3, 2}, .states = 4, .holes = {{0, 1}}, .reach = wiring},
            board("301/210", 4),
            board("100/003", 4)};
}

} // namespace

class TestFormats : public QObject
{
    Q_OBJECT

private slots:
    void everyFormatSurvivesTheRoundTrip_data()
    {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(formats()); ++index)
            QTest::newRow(formats()[index].key) << index;
    }

    void everyFormatSurvivesTheRoundTrip()
    {
        QFETCH(int, index);
        Random random(index);
        int written = 0;
        for (int round = 0; round < 150; ++round) {
            const Game game = randomGame(random);
            QCOMPARE(roundTripFault(game, formats()[index]), "");
            written += writeGame(game, formats()[index]) ? 1 : 0;
        }
        QVERIFY(written > 50);
    }

    void aFormatThatWouldBeWrongRefuses()
    {
        for (const Format &format : {formatNamed("pbm"), formatNamed("flip")}) {
            QVERIFY(refusalOf(format, Design({.size = {3, 3}, .states = 3})));
            QVERIFY(refusalOf(format, Design({.size = {3, 3}, .holes = {{0, 0}}})));
            QVERIFY(!refusalOf(format, Design({.size = {50, 50}, .wrap = true})));
        }
        QVERIFY(refusalOf(formatNamed("flip"), Design(Rules::classic({51, 50}))));
    }

    void aShareCodeIsShortAndCatchesEveryTypo()
    {
        const Puzzle puzzle{Rules::classic({5, 5}), board(impossibleRows),
                            board("11111/10001/10101/10001/11111")};
        const QByteArray code = writeShareCode(puzzle);
        QVERIFY(code.size() <= 24);
        const auto heard = [](char c) { return c == 'O' ? '0' : (c == 'I' || c == 'L' ? '1' : c); };
        QVERIFY(readGame("Try this one: " + code.toLower() + ", it is hard!")->game.puzzle()
                == puzzle);
        for (qsizetype i = 0; i < code.size(); ++i) {
            QCOMPARE(bool(readGame(QByteArray(code).remove(i, 1))), code[i] == '-');
            QVERIFY(!readGame(code.left(i)));
            for (const char letter : QByteArray("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
                QCOMPARE(bool(readGame(QByteArray(code).replace(i, 1, &letter, 1))),
                         heard(letter) == heard(code[i]));
            if (i > 0 && heard(code[i]) != heard(code[i - 1]) && code[i] != '-'
                && code[i - 1] != '-')
                QVERIFY(!readGame(code.left(i - 1) + code[i] + code[i - 1] + code.mid(i + 1)));
        }
    }

    void storedFilesStillOpenWhole()
    {
        Game expected(wiredPuzzle());
        expected.press({1, 0});
        expected.press({0, 0});
        expected.moveTo(1);
        QVERIFY(readGame(contentsOf(dataPath("version-2.lightsout")))->game == expected);

        const QByteArrayList codes = contentsOf(dataPath("share-codes-1.txt")).split('\n');
        const QList<Puzzle> puzzles{
            wiredPuzzle(),
            puzzle(impossibleRows),
            {{.size = {3, 2}, .wrap = true, .reach = *reachFromText("110/010/100")},
             board("110/001"),
             board("111/111")},
            {{.size = {2, 2}, .states = 10, .reach = RowAndColumn{}},
             board("90/17", 10),
             board("00/00", 10)}};
        for (qsizetype i = 0; i < puzzles.size(); ++i)
            QVERIFY(readGame(codes.value(i))->game.puzzle() == puzzles[i]);
    }

    void writesTheIdsThatFlipWrote()
    {
        for (const QString &name : QDir(dataPath("samples/flip")).entryList({"id-*"})) {
            const Game game = flipSample(name);
            QCOMPARE(*writeGame(game, formatNamed("flip")),
                     contentsOf(dataPath("samples/flip/" + name)));
            QCOMPARE(game.rules().isClassic(), name.endsWith("c.txt"));
        }
    }

    void flipsSavesKeepTheirHistory()
    {
        const Game undone = flipSample("5x5c-moves-undo.sav");
        QVERIFY(undone.cursor() > 0 && undone.cursor() < std::ssize(undone.moves())
                && !undone.isAssisted());
        QVERIFY(flipSample("5x5c-solve.sav").isAssisted());
        QVERIFY(flipSample("5x5c-completed.sav").isWon());
        QCOMPARE(flipSample("4x7r-moves-solve-moves.sav").moves().front(), (Cell{5, 3}));

        // A restart that has been undone ends the moves that can be redone.
        const QByteArray restart = contentsOf(dataPath("samples/flip/5x5c-restart.sav"));
        const qsizetype movesBefore = restart.left(restart.indexOf("RESTART")).count("MOVE    :");
        const QByteArray earlier =
            QString(restart).replace(QRegularExpression("STATEPOS:.*"), "STATEPOS:1:2").toUtf8();
        QCOMPARE(readGame(earlier)->game.cursor(), 1);
        QCOMPARE(std::ssize(readGame(earlier)->game.moves()), movesBefore);
    }

    void everyCutOfAFormatWithAnEndIsRefused()
    {
        for (const char *name :
             {"flip/5x5c-restart.sav", "flip/id-4x4r.txt", "boards/binary.pbm", "boards/plain.pbm",
              "boards/nested.json", "boards/mathematica.txt", "../version-2.lightsout"}) {
            const QByteArray whole = contentsOf(dataPath(QString("samples/") + name)).trimmed();
            QVERIFY(readGame(whole));
            for (qsizetype length = 0; length < whole.size(); ++length)
                QVERIFY2(!readGame(whole.left(length)),
                         qPrintable(QString("%1 at %2").arg(name).arg(length)));
        }
    }

    /// What ./run fuzz finds belongs in tests/data too, and is then tried here.
    void everyStoredInputIsHandledWholeAndDamaged()
    {
        int files = 0;
        for (QDirIterator file(dataPath({}), QDir::Files, QDirIterator::Subdirectories);
             file.hasNext(); ++files) {
            QByteArray bytes = contentsOf(file.next());
            Random random(bytes.size());
            for (int damage = 0; damage < 8 && !bytes.isEmpty(); ++damage) {
                QCOMPARE(readerFault(bytes), "");
                bytes[random.below(int(bytes.size()))] = bytes[random.below(int(bytes.size()))];
            }
        }
        QVERIFY(files > 40);
    }

    void aLargeBoardWithNamedStatesIsClassicAndCanBeStored()
    {
        const Design named(Rules::classic({60, 60}), {.stateNames = {"shut", "open"}});
        const Game game({named, named.rules.litBoard(), named.rules.darkBoard()});
        for (const char *key : {"code", "lightsout", "description"}) {
            const QByteArray bytes = *writeGame(game, formatNamed(key));
            const auto back = readGame(bytes, {.longestSide = longestSideInWindow});
            QVERIFY2(back && back->game.puzzle() == game.puzzle(), key);
        }
        const Game wrapped({Design({.size = {60, 60}, .wrap = true}, named.appearance),
                            game.lights(), named.rules.darkBoard()});
        QVERIFY(!readGame(*writeGame(wrapped, formatNamed("code")),
                          {.longestSide = longestSideInWindow}));
    }
};

LIGHTSOUT_TEST(TestFormats)
#include "tst_formats.moc"
