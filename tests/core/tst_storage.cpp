#include "core/formats/progress_file.h"
#include "core/levels/catalogue.h"
#include "core/storage/progress_store.h"
#include "core/storage/saved_game_store.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTemporaryDir>
#include <QTest>

#include <thread>

using namespace lightsout;
using namespace lightsout::test;
using namespace std::chrono_literals;

namespace {

Progress pass(const QString &level, const Record &record = {3})
{
    return {.levels = {{level, record}}, .gamesWon = 1};
}

Progress storedIn(const QTemporaryDir &folder)
{
    return *readProgress(contentsOf(folder.filePath("progress.json")));
}

std::vector<StorageProblem> problemsOfSync(ProgressStore &store, DataFolder &data)
{
    data.retry();
    store.sync();
    return data.takeProblems();
}

Game begun(Game game)
{
    game.press({0, 1});
    return game;
}

} // namespace

class TestStorage : public QObject
{
    Q_OBJECT

private slots:
    /// This can fail only on Windows, where Qt opens files without FILE_SHARE_DELETE.
    void aCopyThatIsReadingDoesNotFailAnothersSave()
    {
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        ProgressStore store(data);
        store.add(pass("a"));
        QVERIFY(problemsOfSync(store, data).empty());

        QFile reader(folder.filePath("progress.json"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        std::thread closer([&reader] {
            std::this_thread::sleep_for(100ms);
            reader.close();
        });
        store.add(pass("b"));
        store.sync();
        closer.join();
        QVERIFY(data.takeProblems().empty());
        QCOMPARE(storedIn(folder).levels.size(), 2);
    }

    void progressOfVersionOneStillOpensWhole()
    {
        const Progress expected{
            .levels = {{"first-light-01", {3, 1, 0ms}}, {"first-light-02", {1}}},
            .dailies = {{"2026-12-25", {2, 11, 42'500ms}}},
            .bestTimes = {{{5, 5, 9}, 42'500ms}},
            .gamesPlayed = 4,
            .gamesWon = 3};
        QVERIFY(*readProgress(contentsOf(dataPath("progress-1.json"))) == expected);
        QCOMPARE(writeProgress(expected), contentsOf(dataPath("progress-1.json")));
    }

    void progressOfVersionThreeOpensWhole()
    {
        const Progress expected{.dailies = {{"2026-12-29", {3, 9, 8s, true}}},
                                .gamesPlayed = 1,
                                .gamesWon = 1,
                                .revealedDailies = {"2026-12-29"}};
        QVERIFY(*readProgress(contentsOf(dataPath("progress-3.json"))) == expected);
        QCOMPARE(writeProgress(expected), contentsOf(dataPath("progress-3.json")));
    }

    void aFileIsNotRemovedWhileItsSuccessorWaits()
    {
        const QTemporaryDir folder;
        const DataFolder::Check any = [](const QByteArray &) { return std::nullopt; };
        DataFolder data(folder.path());
        data.replace("old", any, "1");
        createFile(folder.filePath("sub"), "in the way");
        data.replace("sub/new", any, "2");
        data.replace("old", any, std::nullopt);
        QVERIFY(QFile::exists(folder.filePath("old")) && !data.has("old"));
        QCOMPARE(data.list("sub", {"*"}).size(), 1U);

        QVERIFY(QFile::remove(folder.filePath("sub")));
        data.replace("other", any, "3");
        QCOMPARE(contentsOf(folder.filePath("sub/new")), "2");
        QVERIFY(!QFile::exists(folder.filePath("old")));
    }

    void eachFigureKeepsItsOwnBest()
    {
        Progress progress = pass("a", {2, 9, 5s});
        progress.merge(pass("a", {3, 7, 8s}));
        progress.merge(pass("a", {1}));
        QVERIFY(progress.levels["a"] == (Record{3, 7, 5s}));
        QCOMPARE(progress.gamesWon, 3);
    }

    void twoCopiesWritingAtOnceLoseNothing()
    {
        const QTemporaryDir folder;
        const auto play = [&](const QString &prefix) {
            DataFolder data(folder.path());
            ProgressStore store(data);
            for (int i = 0; i < 25; ++i) {
                store.add(pass(prefix + QString::number(i)));
                // A copy that finds the file locked for too long tries again later.
                store.sync();
                for (int tries = 0; tries < 10 && !data.takeProblems().empty(); ++tries)
                    data.retry();
            }
        };
        std::thread other(play, "a");
        play("b");
        other.join();
        QCOMPARE(storedIn(folder).levels.size(), 50);
        QCOMPARE(storedIn(folder).gamesWon, 50);
    }

    void aDamagedFileIsKeptAside_data()
    {
        QTest::addColumn<QByteArray>("damaged");
        QByteArray good = contentsOf(dataPath("progress-1.json"));
        QTest::newRow("cut") << good.left(good.size() / 2);
        QTest::newRow("empty") << QByteArray("");
        QTest::newRow("zeroes") << QByteArray(300, '\0');
        QTest::newRow("other JSON") << QByteArray("[1]");
        QTest::newRow("not a date") << QByteArray(good).replace("2026-12-25", "25.12.2026");
        QTest::newRow("wrong value") << good.replace("\"stars\": 3", "\"stars\": 9");
    }

    void aDamagedFileIsKeptAside()
    {
        QFETCH(QByteArray, damaged);
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        ProgressStore store(data);
        QStringList kept;
        for (const char *level : {"a", "b"}) {
            createFile(folder.filePath("progress.json"), damaged);
            store.add(pass(level));
            const auto problems = problemsOfSync(store, data);
            QCOMPARE(problems.size(), 1U);
            QVERIFY(QFile::exists(problems[0].keptAs) && !kept.contains(problems[0].keptAs));
            QCOMPARE(contentsOf(problems[0].keptAs), damaged);
            kept << problems[0].keptAs;
        }
        // What was known before the second damage is written again.
        QCOMPARE(storedIn(folder).levels.size(), 2U);
    }

    void aNewerFileIsLeftUntouched()
    {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format": "lightsout-progress", "version": 4})";
        createFile(folder.filePath("progress.json"), newer);
        DataFolder data(folder.path());
        ProgressStore store(data);
        store.add(pass("a"));
        QCOMPARE(problemsOfSync(store, data).at(0).error.kind, Error::Kind::NewerVersion);
        QCOMPARE(contentsOf(folder.filePath("progress.json")), newer);
        QCOMPARE(store.progress().levels.at("a").stars, 3);
    }

    void whatCouldNotBeWrittenIsWrittenLaterAndOnce()
    {
        const QTemporaryDir folder;
        createFile(folder.filePath("data"), "in the way");
        DataFolder data(folder.filePath("data"));
        ProgressStore store(data);
        store.add(pass("a"));
        QCOMPARE(problemsOfSync(store, data).at(0).error.kind, Error::Kind::FolderNotWritable);

        QVERIFY(QFile::remove(folder.filePath("data")));
        QVERIFY(problemsOfSync(store, data).empty() && problemsOfSync(store, data).empty());
        QVERIFY(*readProgress(contentsOf(folder.filePath("data/progress.json"))) == pass("a"));
    }

    void aLockThatAKilledCopyNeverSignedDoesNotCostAWin()
    {
        const QTemporaryDir folder;
        createFile(folder.filePath("progress.json.lock"), {});
        DataFolder data(folder.path());
        ProgressStore store(data);
        store.add(pass("a"));
        QVERIFY(problemsOfSync(store, data).empty());
        QVERIFY(*readProgress(contentsOf(folder.filePath("progress.json"))) == pass("a"));
    }

    void theStoreKeepsWhatIsBegunAndNotFinished()
    {
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        SavedGameStore savedGames(data, catalogue());
        const Game fresh = allLevels().front().newGame();
        savedGames.store(fresh);
        QVERIFY(savedGames.lastStored() == fresh);
        QVERIFY(!savedGames.unfinishedLike(fresh));

        Game game = begun(fresh);
        savedGames.store(game);
        savedGames.begin(fresh);
        savedGames.store(fresh);
        QVERIFY(savedGames.unfinishedLike(fresh) == game);

        game.press({0, 1});
        game.press({2, 2});
        savedGames.store(game);
        QVERIFY(savedGames.unfinished(10).empty());
        QVERIFY(data.takeProblems().empty());
    }

    /// Three windows move, undo, idle and reopen one puzzle at random.
    void noWindowLosesAnothersPosition()
    {
        const QTemporaryDir folder;
        const Game fresh(puzzle(impossibleRows));
        Random random(1);
        std::array data{DataFolder(folder.path()), DataFolder(folder.path()),
                        DataFolder(folder.path())};
        std::array stores{SavedGameStore(data[0], catalogue()),
                          SavedGameStore(data[1], catalogue()),
                          SavedGameStore(data[2], catalogue())};
        std::vector<Game> games(3, fresh);
        // Where each window stood after its last move, unless another has played on from there.
        std::vector<std::optional<Game>> reached(3);
        Game lastPlayed = fresh;
        for (int step = 0; step < 120; ++step) {
            const int window = random.below(3);
            Game &game = games[window];
            const int action = step < 3 ? 0 : random.below(8);
            if (action == 0) {
                game = stores[window].resume().value_or(fresh);
            } else if (action < 4) {
                game.addTime(1s);
            } else {
                for (std::optional<Game> &position : reached) {
                    if (position && position->hasSamePlay(game))
                        position.reset();
                }
                game.press({random.below(5), random.below(5)});
                reached[window] = lastPlayed = game;
            }
            stores[window].store(game);

            DataFolder laterData(folder.path());
            SavedGameStore later(laterData, catalogue());
            QVERIFY(later.lastStored()->hasSamePlay(lastPlayed));
            const auto kept = later.unfinished(100);
            for (const std::optional<Game> &position : reached) {
                QVERIFY(!position
                        || std::ranges::any_of(kept, [&](const SavedGameStore::Entry &entry) {
                               return entry.game.hasSamePlay(*position);
                           }));
            }
        }
    }

    void openingAWonGameRemovesNoOtherTry()
    {
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        SavedGameStore savedGames(data, catalogue());
        Game won = allLevels().front().newGame();
        const Game unfinished = begun(won);
        savedGames.store(unfinished);
        won.press({2, 2});
        QVERIFY(won.isWon());
        savedGames.begin(won);
        savedGames.store(won);
        QVERIFY(savedGames.unfinishedLike(won) == unfinished);
    }

    void gamesOfANewerVersionAreLeftAlone()
    {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format": "lightsout", "version": 99})";
        const QStringList names{"current.lightsout", "unfinished/level-first-light-01.lightsout"};
        QVERIFY(QDir(folder.path()).mkdir("unfinished"));
        for (const QString &name : names)
            createFile(folder.filePath(name), newer);

        DataFolder data(folder.path());
        SavedGameStore savedGames(data, catalogue());
        QVERIFY(!savedGames.resume());
        QCOMPARE(data.takeProblems().at(0).error.kind, Error::Kind::NewerVersion);
        Game game = begun(allLevels().front().newGame());
        savedGames.store(game);
        QVERIFY(savedGames.unfinishedLike(game) == game);
        game.press({0, 1});
        game.press({2, 2});
        savedGames.store(game);
        for (const QString &name : names)
            QCOMPARE(contentsOf(folder.filePath(name)), newer);
    }

    void theStoreIsBoundedButKeepsEveryLevel()
    {
        const QTemporaryDir folder;
        DataFolder data(folder.path());
        SavedGameStore savedGames(data, catalogue());
        const Game level = begun(allLevels().front().newGame());
        savedGames.store(level);
        Random random(1);
        for (int i = 0; i < 105; ++i)
            savedGames.store(begun(Game(Puzzle::classic(randomBoard({6, 6}, random)))));
        QCOMPARE(savedGames.unfinished(1000).size(), 101U);
        QVERIFY(savedGames.unfinishedLike(level) == level);
    }
};

LIGHTSOUT_TEST(TestStorage)
#include "tst_storage.moc"
