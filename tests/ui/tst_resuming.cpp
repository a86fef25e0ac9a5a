#include "core/formats/reader.h"
#include "core/formats/saved_game.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

using namespace lightsout;
using namespace lightsout::test;

namespace {

void waitForAutosave(const Player &player)
{
    QTRY_VERIFY([&] {
        const auto stored = readGame(contentsOf(player.path("data/current.lightsout")));
        return stored && stored->game.hasSamePlay(player.game());
    }());
}

QList<QAction *> unfinishedEntries(const Player &player)
{
    auto *menu = player.find<QMenu>("unfinishedMenu");
    player.openMenu(menu);
    return menu->actions();
}

void reopenUnfinished(const Player &player, const QString &startOfText)
{
    auto *menu = player.find<QMenu>("unfinishedMenu");
    for (QAction *action : unfinishedEntries(player)) {
        if (action->text().startsWith(startOfText)) {
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
            return;
        }
    }
    QFAIL(qPrintable(startOfText + " is not listed"));
}

} // namespace

class TestResuming : public QObject
{
    Q_OBJECT

private slots:
    void resumesAfterAQuitOrAKill()
    {
        for (const Player::Exit exit : {Player::Exit::Quit, Player::Exit::Killed}) {
            Player player;
            player.pickLevel("first-light-01");
            player.clickShortest();
            player.pickLevel("mirrors-01");
            player.click({0, 0});
            player.click({1, 1});
            const Board afterTwo = player.lights();
            player.key(Qt::Key_Z, Qt::ControlModifier);
            player.key(Qt::Key_M);
            const Game before = player.game();
            if (exit == Player::Exit::Killed)
                waitForAutosave(player);
            player.relaunch(exit);

            QVERIFY(player.game().hasSamePlay(before) && player.game().hasUndone());
            QCOMPARE(player.text("title"), "Level 192");
            QCOMPARE(player.text("repeats"), "0/4");
            QCOMPARE(player.session().scores.progress().starsIn(allLevels()), 3);
            player.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
            QCOMPARE(player.lights(), afterTwo);
        }
    }

    void starsAreOnDiskTheMomentTheyAreWon()
    {
        Player player;
        player.pickLevel("first-light-01");
        player.clickShortest();
        player.relaunch(Player::Exit::Killed);
        QCOMPARE(player.session().scores.progress().starsIn(allLevels()), 3);
    }

    void workThatWasLeftForSomethingNewOutlivesAQuit()
    {
        Player player("110/011/101/000");
        player.click({3, 0});
        const Game opened = player.game();
        player.pickLevel("signs-01");
        player.click({0, 0});
        player.openText("00/00");
        player.key(Qt::Key_E);
        player.click({0, 0});
        player.session().autosaver.flush();
        player.click({1, 1});
        player.clickButton("startOver");
        player.dealNext();
        player.relaunch();

        QCOMPARE(unfinishedEntries(player).size(), 3);
        reopenUnfinished(player, "Free play · 3 × 4 · 1 move");
        QVERIFY(player.game().hasSamePlay(opened));
        reopenUnfinished(player, "Your puzzle");
        QCOMPARE(player.lights(), board("10/01"));
        player.pickLevel("signs-01");
        QCOMPARE(player.text("moves"), "1");
    }

    void aRestartedTryOutlivesAQuit()
    {
        Player player;
        player.pickLevel("signs-01");
        player.click({0, 0});
        player.click({0, 1});
        const Game firstTry = player.game();
        player.key(Qt::Key_R, Qt::ControlModifier);
        player.click({4, 4});
        player.relaunch();

        reopenUnfinished(player, "Level 216 · 5 × 5 · 2 moves");
        QVERIFY(player.game().hasSamePlay(firstTry));
        reopenUnfinished(player, "Level 216 · 5 × 5 · 1 move");
        QCOMPARE(player.game().moves(), (std::vector<Press>{Cell{4, 4}}));
    }

    void twoCopiesKeepEachOthersStarsAndGames()
    {
        Player first;
        const Player second(first.home());
        first.pickLevel("first-light-01");
        second.pickLevel("first-light-02");
        first.clickShortest();
        second.clickShortest();
        first.pickLevel("signs-01");
        first.click({0, 0});
        second.pickLevel("signs-02");
        second.click({0, 0});
        second.window().close();
        first.relaunch();

        QCOMPARE(first.session().scores.progress().starsIn(allLevels()), 6);
        for (const char *id : {"signs-01", "signs-02"}) {
            first.pickLevel(id);
            QCOMPARE(first.text("moves"), "1");
        }
    }

    void anIdleWindowDoesNotRollTheGameBack()
    {
        Player first;
        first.key(Qt::Key_D, Qt::ControlModifier);
        first.clickAll(board("11000"));
        waitForAutosave(first);
        {
            const Player second(first.home());
            QCOMPARE(second.text("moves"), "2");
            first.clickAll(board("00111"));
            first.window().close();
            const auto before = second.game().timePlayed();
            second.key(Qt::Key_Down);
            QTRY_VERIFY(second.game().timePlayed() > before);
            second.window().close();
        }
        first.relaunch(Player::Exit::Killed);
        QCOMPARE(first.text("moves"), "5");
        first.dealNext();
        first.key(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(first.text("moves"), "5");
        QCOMPARE(QDir(first.path("data/unfinished")).entryList(QDir::Files).size(), 1);
    }

    void aReopenedPuzzleIsKeptBesideItsUnfinishedGame()
    {
        Player player(impossibleRows);
        player.clickAll(board("11000"));
        const QByteArray olderSave = writeSavedGame(player.game());
        player.clickAll(board("00110"));
        player.dealNext();
        player.relaunch();

        player.openText(impossibleRows);
        QVERIFY(player.text("readingNote").contains("Unfinished Games"));
        player.click({4, 4});
        player.openText(olderSave, "older.lightsout");
        player.dealNext();
        player.relaunch();
        for (const char *moves : {"4 moves", "2 moves", "1 move"})
            reopenUnfinished(player, QString("Free play · 5 × 5 · ") + moves);
    }

    void editingThroughAPuzzleLeavesItsGameAlone()
    {
        const Player player("110/000");
        player.click({1, 2});
        player.openText("000/000");
        player.key(Qt::Key_E);
        player.clickAll(board("111"));
        reopenUnfinished(player, "Free play · 3 × 2 · 1 move");
    }

    void aNewerGameIsLeftAloneAndReported()
    {
        Player player;
        waitForAutosave(player);
        const QByteArray newer = R"({"format": "lightsout", "version": 99})";
        createFile(player.path("data/current.lightsout"), newer);
        player.relaunch(Player::Exit::Killed);
        QTRY_VERIFY(QApplication::activeModalWidget());
        const QString message = player.dismissMessage();
        QVERIFY2(message.contains("newer") && message.contains("left as it is"),
                 qPrintable(message));
        player.click({0, 0});
        player.window().close();
        QCOMPARE(contentsOf(player.path("data/current.lightsout")), newer);
    }

    void whatCouldNotBeSavedIsSavedOnceItCan()
    {
        Player player;
        waitForAutosave(player);
        // A file in the folder's place stops even a user who may write anywhere.
        QVERIFY(QDir(player.path("data")).removeRecursively());
        createFile(player.path("data"), {});
        player.pickLevel("first-light-01");
        player.clickShortest();
        player.session().autosaver.flush();
        QVERIFY(player.dismissMessage().contains("not being saved"));
        QCOMPARE(player.dismissMessage(), "");

        QVERIFY(QFile::remove(player.path("data")));
        player.relaunch();
        QCOMPARE(player.game().origin().id, "first-light-01");
        QVERIFY(player.game().isWon());
        QCOMPARE(player.session().scores.progress().starsIn(allLevels()), 3);
    }

    void damagedFilesAreKeptAndReported()
    {
        for (const QString name : {"progress.json", "current.lightsout"}) {
            Player player;
            waitForAutosave(player);
            createFile(player.path("data/" + name), "{\"format\": ");
            player.relaunch(Player::Exit::Killed);

            QTRY_VERIFY(QApplication::activeModalWidget());
            const QString message = player.dismissMessage();
            QVERIFY2(message.contains("damaged or cut short")
                         && message.contains(name + ".damaged-1"),
                     qPrintable(message));
            player.pickLevel("first-light-01");
            player.clickShortest();
            waitForAutosave(player);
            QCOMPARE(contentsOf(player.path("data/" + name + ".damaged-1")), "{\"format\": ");
        }
    }
};

LIGHTSOUT_TEST(TestResuming)
#include "tst_resuming.moc"
