#include "tests/support/player.h"
#include "tests/support/test_program.h"

using namespace lightsout;
using namespace lightsout::test;

class TestEditing : public QObject
{
    Q_OBJECT

private slots:
    void startsFromThePositionOnScreen()
    {
        const Player player("000/000/001");
        player.click({0, 0});
        player.key(Qt::Key_E);
        QCOMPARE(player.text("title"), "Grid of lights");

        player.clickButton("stepBoard");
        player.click({1, 1});
        QCOMPARE(player.game().puzzle().initial, board("110/110/001"));
        QVERIFY(player.game().moves().empty());

        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.key(Qt::Key_E);
        QCOMPARE(player.lights(), board("110/100/001"));
        QCOMPARE(player.text("moves"), "1");
    }

    void aDragSetsEveryLightOnItsWayAndIsUndoneAsOne()
    {
        const Player player("00100/00000");
        player.key(Qt::Key_E);
        player.clickButton("stepBoard");
        const auto inWindow = [&](Cell cell) {
            return player.view()->mapTo(&player.window(), player.centreOf(cell));
        };
        QWindow *handle = player.window().windowHandle();
        QTest::mousePress(handle, Qt::LeftButton, {}, inWindow({0, 0}));
        QTest::mouseMove(handle, inWindow({0, 4}));
        QTest::mouseRelease(handle, Qt::LeftButton, {}, inWindow({0, 4}));
        QTest::mouseMove(handle, inWindow({1, 4}));
        QCOMPARE(player.lights(), board("11111/00000"));
        player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), board("00100/00000"));
    }

    void commandsSetBothBoards()
    {
        const Player player("100/010");
        const auto goal = [&] { return player.game().puzzle().goal.board(); };
        player.choose("invert");
        QCOMPARE(player.place(), "solve");
        QCOMPARE(player.lights(), board("011/101"));
        player.choose("swapBoards");
        QCOMPARE(goal(), board("011/101"));
        player.choose("fill");
        QCOMPARE(player.lights(), board("111/111"));
        player.choose("clear");
        QCOMPARE(player.lights(), board("000/000"));

        player.choose("randomize");
        QTRY_VERIFY(player.text("verdict").startsWith("Solvable"));
        QCOMPARE(goal(), board("011/101"));
        player.clickButton("stepBoard");
        player.clickButton("goalOn");
        QCOMPARE(goal(), board("111/111"));
        player.clickButton("goalOff");
        QCOMPARE(goal(), board("000/000"));
    }

    void aPictureIsDrawnAsTheGoalAndReached()
    {
        const Player player("000/000/000");
        player.key(Qt::Key_E);
        player.clickButton("goalOther");
        player.key(Qt::Key_Return);
        player.click({0, 2}, "goalBoard");
        player.key(Qt::Key_E);
        QCOMPARE(player.marks().goal, board("001/010/000"));
        player.key(Qt::Key_S);
        QTRY_VERIFY(!player.marks().presses.isDark());
        player.clickAll(player.marks().presses);
        QCOMPARE(player.lights(), board("001/010/000"));
        QVERIFY(player.text("winHeadline").startsWith("Solved"));
    }

    void anotherSizeKeepsTheLightsThatFit()
    {
        const Player player("101/011");
        player.choose("finalOn");
        player.key(Qt::Key_F2);
        player.clickButton("stepBoard");
        QTest::keyClick(player.find<QWidget>("rows"), Qt::Key_Up);
        QCOMPARE(player.lights(), board("10/01/00"));
        QCOMPARE(player.game().puzzle().goal.board(), board("11/11/11"));
    }

    void sizeKeysDealANewPuzzleInPlay()
    {
        const Player player;
        for (int length = 2; length <= 9; ++length) {
            player.key(Qt::Key(Qt::Key_F1 + length - 1));
            player.key(Qt::Key(Qt::Key_0 + 11 - length));
            QTRY_COMPARE(player.lights().size(), (Size{length, 11 - length}));
            QTRY_VERIFY(player.text("verdict").startsWith("Solvable"));
        }
    }

    void theDialogTakesOtherSizesUpToTheLimit()
    {
        const Player player;
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.type("1250\t3");
        player.key(Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget());
        player.key(Qt::Key_Down);
        player.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(player.lights().size(), (Size{1250, 2}), 60'000);

        player.key(Qt::Key_3);
        QVERIFY(player.dismissMessage().contains("limit of 1,000 a side"));
        QCOMPARE(player.lights().size(), (Size{1250, 2}));
    }

    void nothingStaleShowsUnderRapidEdits()
    {
        const Player player;
        player.session().preferences.set(setting::speed, unlimitedSpeed);
        player.key(Qt::Key_E);
        player.goTo("watch");

        int overlays = 0;
        int runs = 0;
        const auto checkTheWindow = [&] {
            const Rules rules = Rules::classic(player.lights().size());
            const Puzzle shown{rules, player.lights(), player.game().puzzle().goal.board()};
            QVERIFY(player.isInSight("solutionCover")
                    || solves(player.marks("solutionBoard").presses,
                              {rules, shown.initial, player.lights("lightsOn")}));
            runs += player.text("cycles") != "0" ? 1 : 0;

            const bool solvable =
                ExactSolver(rules).solve(shown.initial, shown.goal.board()).solvable;
            const QString verdict = player.text("verdict");
            QVERIFY(solvable ? player.text("whyLink").isEmpty() : !verdict.startsWith("Solvable"));
            if (!player.marks().presses.isDark()) {
                QVERIFY(solves(player.marks().presses, shown));
                ++overlays;
            }
        };

        Random random(1);
        for (int i = 0; i < 250 || overlays == 0 || runs == 0; ++i) {
            const Size size = player.lights().size();
            const Cell cell = size.cellAt(random.below(int(size.cellCount())));
            const int choice = random.below(8);
            if (choice == 0)
                player.key(Qt::Key(Qt::Key_F3 + random.below(4)));
            else if (choice == 1 && i > 50 && random.below(2) == 0)
                player.key(Qt::Key_Z, Qt::ControlModifier);
            else
                player.click(cell);
            if (!player.session().adviser.isOverlayShown())
                player.session().adviser.setOverlayShown(true);
            checkTheWindow();
            // Results for this board are queued now, and often still are when the next edit comes.
            QThread::usleep(random.below(3000));
            if (random.below(3) == 0) {
                QTest::qWait(random.below(10) == 0 ? 80 : 0);
                checkTheWindow();
            }
            if (QTest::currentTestFailed())
                return;
        }
    }
};

LIGHTSOUT_TEST(TestEditing)
#include "tst_editing.moc"
