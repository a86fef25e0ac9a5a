#include "core/levels/daily.h"
#include "tests/support/player.h"
#include "tests/support/techniques_needed.h"
#include "tests/support/test_program.h"
#include "ui/play/new_game_dialog.h"

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Presses below each light that is shown as lit, row by row.
void chaseByClicks(const Player &player)
{
    for (const Cell cell : player.lights().size().cells()) {
        if (cell.row > 0 && player.lights().at({cell.row - 1, cell.column}) != 0)
            player.click(cell);
    }
}

} // namespace

class TestReasoning : public QObject
{
    Q_OBJECT

private slots:
    void aHintSaysWhereThenWhyAndOnlyThePressCostsStars()
    {
        const Player player;
        player.pickLevel("forced-moves-01");
        player.key(Qt::Key_H);
        QTRY_COMPARE(player.text("hintTitle"), "Hint 1 of 3 · Last button");
        QCOMPARE(player.marks().framed, board("01000/00000"));
        QVERIFY(player.marks().considered.isDark() && !player.marks().hint);

        player.clickButton("nextHintStep");
        QVERIFY(player.text("hintText").contains("only the ringed button"));
        QCOMPARE(player.marks().considered, board("00000/01000"));
        QVERIFY(!player.game().isAssisted());

        player.key(Qt::Key_H);
        QCOMPARE(player.text("hintText"), "Press row 2, column 2 (3 presses to go).");
        QVERIFY(player.game().isAssisted());
        player.key(Qt::Key_Return);
        QCOMPARE(player.game().pressed(), board("00000/01000"));
        QVERIFY(!player.isInSight("hintText"));
    }

    void aMistakeIsPointedOutFirst()
    {
        const Player player;
        player.pickLevel("forced-moves-01");
        player.click({1, 0});
        QCOMPARE(player.marks().pressed, board("00000/10000"));
        player.key(Qt::Key_H);
        QTRY_COMPARE(player.text("hintTitle"), "Hint 1 of 3 · Take one back");
        player.clickButton("dismissHint");
        QVERIFY(player.marks().framed.isDark());
    }

    void chasingTwiceInPencilPassesALevelWithoutARepeat()
    {
        const Player player;
        player.pickLevel("the-chase-01");
        const Board start = player.lights();
        player.key(Qt::Key_V);
        chaseByClicks(player);
        player.click({0, 0});
        chaseByClicks(player);
        QVERIFY(player.lights().isDark());
        QCOMPARE(player.game().lights(), start);
        QVERIFY(
            player.text("message").startsWith("Your marks solve it, with 6 presses. This chase"));

        player.key(Qt::Key_V, Qt::ShiftModifier);
        QVERIFY(player.game().isWon());
        QCOMPARE(player.game().repeats(), 0);
        QCOMPARE(player.session().scores.progress().starsIn(allLevels()), 3);
        QCOMPARE(player.session().scores.progress().chaseNotes.at({5, 5, 0b10110}), 1);
    }

    void marksOfBothKindsAreKept()
    {
        Player player;
        player.pickLevel("forced-moves-01");
        for (const Cell cell : {Cell{1, 0}, {1, 0}, {1, 1}})
            QTest::mouseClick(player.view(), Qt::RightButton, {}, player.centreOf(cell));
        player.relaunch();
        QCOMPARE(player.marks().never, board("00000/10000"));
        QCOMPARE(player.marks().pencil, board("00000/01000"));
    }

    void theChaseTableKeepsWhatThePlayerFound()
    {
        Player player;
        player.pickLevel("the-chase-01");
        QVERIFY(player.isInSight("chaseNotes"));
        chaseByClicks(player);
        QCOMPARE(player.lights().row(4), board("01101"));
        player.click({0, 0});
        chaseByClicks(player);
        QVERIFY(player.game().isWon());
        player.relaunch();
        QCOMPARE(player.session().scores.progress().chaseNotes, (ChaseNotes{{{5, 5, 0b10110}, 1}}));
    }

    void undoStopsAtTheStartOfALevel()
    {
        const Player player;
        player.click({0, 0});
        player.pickLevel("forced-moves-03");
        player.click({1, 1});
        for (int times = 0; times < 3; ++times)
            player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.game().origin().id, "forced-moves-03");
        QCOMPARE(player.game().cursor(), 0);
    }

    void theSidePanelStaysAsItWasLeft()
    {
        const Player player;
        player.pickLevel("first-light-01");
        for (const bool isOpen : {true, false}) {
            player.key(Qt::Key_B, Qt::ControlModifier);
            player.key(Qt::Key_N);
            QCOMPARE(player.isInSight("sidePanel"), isOpen);
        }
    }

    void theFirstLaunchOffersTheFirstLevel()
    {
        const Player player;
        player.clickButton("firstLevel");
        QTRY_COMPARE(player.game().origin().id, "first-light-01");
        QVERIFY(!player.isInSight("firstLevel"));
    }

    void newGameDealsPuzzlesWithoutGuessing()
    {
        Player player;
        player.key(Qt::Key_N, Qt::ControlModifier);
        player.clickButton("noGuessing");
        player.key(Qt::Key_Return);
        QTRY_VERIFY(!player.game().rules().locked.empty());
        const Puzzle first = player.game().puzzle();
        QTRY_VERIFY(!player.window().findChild<NewGameDialog *>());
        player.relaunch();
        player.dealNext();
        QVERIFY(player.game().rules().locked != first.rules.locked);
        for (const Puzzle &puzzle : {first, player.game().puzzle()})
            QVERIFY(techniquesNeeded(puzzle, {Technique::LastButton, Technique::Pair}));

        // Locks that the player brought are a part of the rules, whatever was last chosen.
        player.openText("locked: r1c1\nboard:\n110\n100\n001\n");
        const Puzzle brought = player.game().puzzle();
        QCOMPARE(brought.rules.locked.size(), 1);
        player.dealNext();
        QVERIFY(player.game().rules() == brought.rules);
    }
};

LIGHTSOUT_TEST(TestReasoning)
#include "tst_reasoning.moc"
