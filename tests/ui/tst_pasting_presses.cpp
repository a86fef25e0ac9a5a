#include "core/board/presets.h"
#include "core/game/generator.h"
#include "tests/support/drawn_boards.h"
#include "tests/support/other_game.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QAbstractButton>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// A game that is won with every light pink, which is the colour that looks lit.
Puzzle levelOf(const Rules &rules, Random &random)
{
    return randomPuzzle(rules, rules.litBoard(), random);
}

void pasteGame(const Player &player, const Puzzle &game)
{
    player.paste(plainScreenshot(game.initial));
    player.waitForBackgroundWork();
}

/// Makes each press that is asked for and pastes the outcome, and then presses the rings. It never
/// clicks. Returns the number of pastes.
int winByPasting(const Player &player, Puzzle &game)
{
    int pastes = 0;
    for (; pastes < 60 && player.marks("picture").hint; ++pastes) {
        game.rules.press(game.initial, *player.marks("picture").hint);
        pasteGame(player, game);
    }
    game.initial = game.rules.afterPresses(game.initial, player.marks("picture").presses);
    return pastes;
}

} // namespace

/// Solve with a game that it knows only from screenshots.
class TestPastingPresses : public QObject
{
    Q_OBJECT

private slots:
    void thereIsNoAnswerUntilTheGoalIsChosenAndThatIsKept()
    {
        Random random(1);
        Player player;
        Puzzle game = levelOf(Rules::classic({5, 5}), random);
        pasteGame(player, game);
        QVERIFY(player.isInSight("whichWins"));
        player.clickButton("stepAnswer");
        QVERIFY(player.marks("picture").presses.isDark());
        player.clickButton("chooseGoal");
        QCOMPARE(player.text("goalLook1"), "All pink");
        player.clickButton("goalLook1");

        for (const bool restarts : {false, true}) {
            player.clickButton("startOver");
            if (restarts)
                player.relaunch();
            game = levelOf(game.rules, random);
            pasteGame(player, game);
            QVERIFY(player.text("arrival").contains("a game from before"));
            QVERIFY(game.isGoal(
                game.rules.afterPresses(game.initial, player.marks("picture").presses)));
        }
    }

    void flipTakesOneClickForAllItsPuzzles()
    {
        Random random(2);
        Player player;
        const Rules plus = Rules::classic({5, 5});
        Puzzle game = levelOf(plus, random);
        pasteGame(player, game);
        player.clickButton("goalLook1");
        player.waitForBackgroundWork();
        game.initial = plus.afterPresses(game.initial, player.marks("picture").presses);
        pasteGame(player, game);
        QCOMPARE(player.text("answerTitle"), "Solved");

        game = levelOf(locallyWired({5, 5}, random), random);
        pasteGame(player, game);
        QCOMPARE_LE(winByPasting(player, game), 25);
        QVERIFY(game.isGoal(game.initial));

        for (const bool restarts : {false, true}) {
            if (restarts)
                player.relaunch();
            game = levelOf(plus, random);
            pasteGame(player, game);
            QVERIFY(game.isGoal(plus.afterPresses(game.initial, player.marks("picture").presses)));
        }
    }

    void aWrongPressOfAnUnseenButtonKeepsWhatWasLearned()
    {
        Random random(2);
        const Player player;
        Puzzle game = levelOf(locallyWired({5, 5}, random), random);
        pasteGame(player, game);
        player.clickButton("goalLook1");
        player.waitForBackgroundWork();
        for (int press = 0; press < 5; ++press) {
            game.rules.press(game.initial, *player.marks("picture").hint);
            pasteGame(player, game);
        }
        const RuleLearner before = player.session().workbench.learner();
        const Cell asked = *player.marks("picture").hint;
        const std::vector<Cell> buttons = game.rules.buttons();
        game.rules.press(game.initial, *std::ranges::find_if(buttons, [&](Cell button) {
                             return !before.isKnown(button) && std::abs(button.row - asked.row) > 2;
                         }));
        pasteGame(player, game);
        QCOMPARE(player.session().workbench.learner().seenCount(), before.seenCount());
        winByPasting(player, game);
        QVERIFY(game.isGoal(game.initial));
    }

    void aRememberedRuleIsTriedFirstAndDroppedIfItsPressDisagrees()
    {
        Random random(3);
        const Player player;
        const Rules cross{.size = {5, 5}, .reach = *reachFromText("cross")};
        const Rules square{.size = {5, 5}, .reach = *reachFromText("square")};
        Puzzle game = levelOf(cross, random);
        pasteGame(player, game);
        player.clickButton("goalLook1");
        player.waitForBackgroundWork();
        winByPasting(player, game);
        QCOMPARE(player.text("answerTitle"), "Solved");
        player.clickButton("startOver");
        QCOMPARE(player.find<QWidget>("myGame0")->accessibleName(), "Grey and pink");

        pasteGame(player, levelOf(cross, random));
        QCOMPARE(player.text("answerCaveat"), "Assumed rule: Diagonal cross.");
        game = levelOf(square, random);
        pasteGame(player, game);
        winByPasting(player, game);
        QVERIFY(game.isGoal(game.initial));
    }

    void theOrderOfFourLooksIsLearned()
    {
        Random random(4);
        const Player player;
        const Rules rules{.size = {5, 5}, .states = 4};
        Puzzle game = levelOf(rules, random);
        pasteGame(player, game);
        for (const char *tile : {"goalLook0", "goalLook1", "goalLook2", "goalLook3"}) {
            if (player.text(tile) == "All pink")
                player.clickButton(tile);
        }
        player.waitForBackgroundWork();
        QVERIFY(player.text("answerCaveat").contains("Assumed order"));
        winByPasting(player, game);
        QVERIFY(game.isGoal(game.initial));
    }

    void aPressThatLooksLikeANewPuzzleCanBeTakenTheOtherWay()
    {
        Random random(5);
        const Player player;
        Puzzle game = levelOf(denselyWired(Rules::classic({5, 5}), random), random);
        pasteGame(player, game);
        player.clickButton("goalLook1");
        player.waitForBackgroundWork();
        game.rules.press(game.initial, *player.marks("picture").hint);
        pasteGame(player, game);
        QVERIFY(player.text("arrival").contains("a new puzzle"));
        QCOMPARE(player.session().workbench.learner().seenCount(), 0);
        player.clickButton("reconsider");
        player.waitForBackgroundWork();
        winByPasting(player, game);
        QVERIFY(game.isGoal(game.initial));
    }

    void aScreenshotInTheBoardStepIsNoObservation()
    {
        Random random(6);
        const Player player;
        Puzzle game = levelOf(Rules::classic({5, 5}), random);
        pasteGame(player, game);
        player.clickButton("goalLook1");
        player.waitForBackgroundWork();
        game.initial.add(*player.marks("picture").hint, 1);
        player.clickButton("stepBoard");
        pasteGame(player, game);
        QCOMPARE(player.lights("picture"), game.initial);
        QCOMPARE(player.session().workbench.learner().seenCount(), 0);
    }
};

LIGHTSOUT_TEST(TestPastingPresses)
#include "tst_pasting_presses.moc"
