#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QClipboard>

using namespace lightsout;
using namespace lightsout::test;

namespace {

void startSolving(const Player &player, const QString &kind)
{
    player.goTo("solve");
    player.clickButton("kind_" + kind);
}

void tick(const Player &player, int row)
{
    auto *list = player.find<QAbstractItemView>("checklist");
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    QTest::mouseClick(list->viewport(), Qt::LeftButton, {},
                      list->visualRect(list->model()->index(row, 0)).center());
}

} // namespace

class TestPlaces : public QObject
{
    Q_OBJECT

private slots:
    void theFirstLaunchHasTheGameAndTheSolverInOneView()
    {
        const Player player;
        player.window().resize(1350, 720);
        player.key(Qt::Key_S);
        QTRY_VERIFY(!player.marks().presses.isDark() && player.text("cycles") != "0");
        for (const char *name :
             {"board", "lightsOn", "solutionBoard", "recentHistory", "fullHistory"}) {
            const auto *part = player.find<QWidget>(name);
            QTRY_VERIFY2(part->isVisible() && part->visibleRegion().boundingRect() == part->rect(),
                         name);
        }
        QVERIFY(player.view("lightsOn")->width() >= 160);
    }

    void theKeysFollowTheRailAndALaunchReturnsToThePlace()
    {
        Player player;
        const QStringList places{"play", "levels", "solve", "watch", "learn"};
        for (int index = 0; index < places.size(); ++index) {
            player.key(Qt::Key(Qt::Key_1 + index), Qt::ControlModifier);
            player.relaunch();
            for (const QString &place : places)
                QCOMPARE(player.find<QAbstractButton>("show_" + place + "Button")->isChecked(),
                         place == places[index]);
        }
    }

    void theTabOfVersionOneOpensItsPlace()
    {
        for (const auto &[page, place] :
             {std::pair{"moves", "play"}, {"learn", "learn"}, {"levels", "levels"}}) {
            const QTemporaryDir home;
            Preferences(home.filePath("settings.ini")).set(setting::page, page);
            QCOMPARE(Player(Player::Home{home.path()}).place(), place);
        }
    }

    void playAndSolveEachKeepTheirPuzzle()
    {
        Player player;
        player.pickLevel("signs-01");
        player.click({0, 0});
        const Game played = player.game();
        startSolving(player, "ring");
        player.click({0, 3});
        player.relaunch();
        QCOMPARE(player.lights(), board("00010000"));
        player.goTo("play");
        QVERIFY(player.game().hasSamePlay(played) && !player.game().isAssisted());
        player.relaunch();
        player.goTo("solve");
        player.openLesson(2);
        QCOMPARE(player.lights(), board("00010000"));
    }

    void startingOverHasAWayBackEvenAfterAQuit()
    {
        Player player;
        startSolving(player, "ring");
        player.click({0, 3});
        player.clickButton("startOver");
        QVERIFY(!player.find<QAction>("save")->isEnabled());
        player.clickButton("backToPuzzle");
        QCOMPARE(player.lights(), board("00010000"));

        QGuiApplication::clipboard()->setText("start: 110\nA: A B");
        player.key(Qt::Key_V, Qt::ControlModifier);
        player.relaunch();
        QCOMPARE(player.session().autosaver.unfinished(2).at(0).game.lights(), board("00010000"));
    }

    void aPastedBoardGetsItsAnswerToTickAndCopy()
    {
        const Player player;
        const Game played = player.game();
        player.goTo("solve");
        QGuiApplication::clipboard()->setText("pattern: plus\n110/101/011");
        player.clickButton("pasteButton");
        QTRY_COMPARE(player.text("answerTitle"), "2 presses");
        player.clickButton("copyAnswerButton");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 "2 presses, in any order:\nRow 1, column 1\nRow 3, column 3\n");

        tick(player, 1);
        QCOMPARE(player.lights(), board("110/100/000"));
        QCOMPARE(player.text("answerTitle"), "1 press to go");
        tick(player, 0);
        QCOMPARE(player.text("answerTitle"), "Solved");
        tick(player, 1);
        QCOMPARE(player.lights(), board("000/001/011"));
        QCOMPARE(player.session().scores.progress().gamesPlayed, 0);

        player.key(Qt::Key_E);
        QCOMPARE(player.place(), "play");
        QVERIFY(player.game().puzzle() == puzzle("000/001/011") && player.marks().presses.isDark());
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(player.game().hasSamePlay(played));
    }

    void withoutAnAnswerItPointsAtTheLikelyMistake()
    {
        const Player player;
        startSolving(player, "grid");
        // The press in the corner, with one light missed.
        player.clickAll(board("11"));
        player.clickButton("goOn");
        QTRY_VERIFY_WITH_TIMEOUT(player.text("answerCaveat").contains("copied wrong"), 60'000);
        QCOMPARE(player.text("answerTitle"), "No answer");
        QCOMPARE(player.marks().suspect.at({1, 0}), 1);
        QCOMPARE(player.marks().suspect.at({2, 2}), 0);
        player.clickButton("whyImpossibleButton");
        QTRY_VERIFY(player.text("proof").contains("odd number"));
    }

    void keysOfTheGameBringItsBoardIntoSight()
    {
        const Player player("110/100");
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_S, Qt::Key_M, Qt::Key_N}) {
            player.goTo("levels");
            player.key(key);
            QTRY_COMPARE(player.place(), "play");
        }
    }

    void theWheelScrollsAPageAndChangesNoValue()
    {
        const Player player;
        player.goTo("solve");
        player.clickButton("kind_grid");
        auto *columns = player.find<QWidget>("columns");
        QWheelEvent notch({5, 5}, columns->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(columns, &notch);
        QCOMPARE(player.lights().size(), (Size{5, 5}));
    }

    void theSidePanelGivesWay()
    {
        const Player player;
        const auto showsPanel = [&] {
            QCoreApplication::processEvents();
            return player.isInSight("sidePanel");
        };
        player.window().resize(800, 600);
        QVERIFY(!showsPanel());
        player.key(Qt::Key_B, Qt::ControlModifier);
        QVERIFY(showsPanel());
        QCOMPARE(player.window().size(), QSize(800, 600));

        player.window().resize(1200, 720);
        player.pickLevel("signs-01");
        QVERIFY(!showsPanel());
        player.openText(QByteArray(30, '1') + '\n' + QByteArray(30, '0'));
        QVERIFY(!showsPanel());
        player.openText("110/100");
        QVERIFY(showsPanel());
    }

    void theEmptySolveLeavesTheGameInPlayAlone()
    {
        Player player;
        player.pickLevel("first-light-03");
        player.click({0, 0});
        const Game level = player.game();
        player.goTo("solve");
        for (const Qt::Key key : {Qt::Key_H, Qt::Key_S, Qt::Key_D, Qt::Key_Period})
            player.key(key);
        for (const Qt::Key key : {Qt::Key_R, Qt::Key_Z, Qt::Key_S})
            player.key(key, Qt::ControlModifier);
        QVERIFY(!QApplication::activeModalWidget() && player.isInSight("dropZone"));

        // An edit starts from a classic board, and not from the level.
        player.choose("fill");
        QCOMPARE(player.lights(), board(allOn));
        player.clickButton("startOver");
        player.relaunch();
        QVERIFY(player.isInSight("dropZone"));
        player.goTo("play");
        QVERIFY(player.game().hasSamePlay(level) && !player.game().isAssisted());
    }
};

LIGHTSOUT_TEST(TestPlaces)
#include "tst_places.moc"
