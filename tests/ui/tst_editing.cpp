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
        player.clickButton("editButton");
        QCOMPARE(player.text("title"), "Initial");
        QCOMPARE(player.game().cursor(), 1);

        player.click({1, 1});
        QCOMPARE(player.game().puzzle().initial, board("110/110/001"));
        QVERIFY(player.game().moves().empty());

        player.key(Qt::Key_Z, Qt::ControlModifier);
        player.clickButton("playButton");
        QCOMPARE(player.lights(), board("110/100/001"));
        QCOMPARE(player.text("moves"), "1");
    }

    void switchingModeMovesNothingEvenInTheSmallestWindow()
    {
        const Player player;
        player.window().resize(1, 700);
        QTest::qWait(0);
        const int boardWidth = player.view()->width();
        const int windowWidth = player.window().width();
        player.clickButton("editButton");
        QTest::qWait(0);
        QCOMPARE(player.view()->width(), boardWidth);
        QCOMPARE(player.window().width(), windowWidth);
    }

    void aDragSetsEveryLightOnItsWayAndIsUndoneAsOne()
    {
        const Player player("00100/00000");
        player.key(Qt::Key_E);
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
        player.key(Qt::Key_E);
        player.clickButton("invertButton");
        QCOMPARE(player.lights(), board("011/101"));
        player.choose("swapBoards");
        QCOMPARE(player.lights("finalBoard"), board("011/101"));
        player.clickButton("fillButton");
        QCOMPARE(player.lights(), board("111/111"));
        player.clickButton("clearButton");
        QCOMPARE(player.lights(), board("000/000"));

        player.clickButton("randomizeButton");
        QTRY_VERIFY(player.text("verdict").startsWith("Solvable"));
        QCOMPARE(player.lights("finalBoard"), board("011/101"));
        player.clickButton("finalOnButton");
        QCOMPARE(player.lights("finalBoard"), board("111/111"));
        player.clickButton("finalOffButton");
        QCOMPARE(player.lights("finalBoard"), board("000/000"));
    }

    void aPictureIsDrawnOnTheFinalBoardAndReached()
    {
        const Player player("000/000/000");
        player.click({0, 0}, "finalBoard");
        QVERIFY(player.lights("finalBoard").isDark());

        player.key(Qt::Key_E);
        player.key(Qt::Key_Tab);
        QVERIFY(player.view("finalBoard")->hasFocus());
        player.key(Qt::Key_Return);
        player.click({0, 2}, "finalBoard");
        player.key(Qt::Key_Tab);
        QVERIFY(player.view()->hasFocus());

        player.key(Qt::Key_E);
        QCOMPARE(player.marks().goal, board("001/010/000"));
        player.key(Qt::Key_S);
        QTRY_VERIFY(!player.marks().presses.isDark());
        player.clickAll(player.marks().presses);
        QCOMPARE(player.lights(), board("001/010/000"));
        QVERIFY(player.text("winHeadline").startsWith("Solved"));
    }

    void sizeKeysKeepTheLightsThatFit()
    {
        const Player player("101/011");
        player.choose("finalOn");
        player.key(Qt::Key_F2);
        player.key(Qt::Key_3);
        QCOMPARE(player.lights(), board("10/01/00"));
        QCOMPARE(player.lights("finalBoard"), board("11/11/11"));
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
        player.choose("chooseSize");
        player.type("1250\t3");
        player.key(Qt::Key_Return);
        QVERIFY(QApplication::activeModalWidget());
        player.key(Qt::Key_Down);
        player.key(Qt::Key_Return);
        QTRY_COMPARE_WITH_TIMEOUT(player.lights().size(), (Size{1250, 2}), 60'000);

        player.key(Qt::Key_3);
        QVERIFY(player.dismissMessage().contains("limit of 1,000 a side"));
        QCOMPARE(player.lights().size(), (Size{1250, 2}));
        QVERIFY(!player.find<QAction>("height3")->isChecked());
    }

    void nothingStaleShowsUnderRapidEdits()
    {
        const Player player;
        player.session().preferences.set(setting::speed, unlimitedSpeed);
        player.key(Qt::Key_S);
        player.key(Qt::Key_E);

        int overlays = 0;
        int runs = 0;
        const auto checkTheWindow = [&] {
            const Rules rules = Rules::classic(player.lights().size());
            const Puzzle shown{rules, player.lights(), player.lights("finalBoard")};
            QVERIFY(solves(player.marks("solutionBoard").presses,
                           {rules, shown.initial, player.lights("lightsOn")}));
            runs += player.text("cycles") != "0" ? 1 : 0;

            const bool solvable = ExactSolver(rules).solve(shown.initial, shown.final).solvable;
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
            else if (choice == 1)
                player.key(Qt::Key_Z, Qt::ControlModifier);
            else
                player.click(cell, choice == 2 ? "finalBoard" : "board");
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
