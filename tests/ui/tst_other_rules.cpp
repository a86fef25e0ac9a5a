#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/formats/formats.h"
#include "core/game/generator.h"
#include "core/levels/catalogue.h"
#include "core/text/names.h"
#include "tests/support/exhaustive.h"
#include "tests/support/player.h"
#include "tests/support/test_program.h"

#include <QApplication>
#include <QComboBox>
#include <QSpinBox>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// By keyboard, since the list opens in a window of its own.
void pickEntry(const Player &player, const QString &name, int index)
{
    auto *box = player.find<QComboBox>(name);
    QTest::keyClick(box, Qt::Key_End);
    while (box->currentIndex() > index)
        QTest::keyClick(box, Qt::Key_Up);
}

/// Returns the number of presses that it took.
int pressEveryHint(const Player &player)
{
    int presses = 0;
    for (; !player.game().isWon() && presses < 200; ++presses) {
        player.key(Qt::Key_H, Qt::ShiftModifier);
        if (!QTest::qWaitFor([&] { return player.marks().hint.has_value(); }, 60'000))
            return -1;
        player.click(*player.marks().hint);
    }
    return presses;
}

void openGame(const Player &player, const Puzzle &puzzle)
{
    player.openText(*writeGame(Game(puzzle), formatNamed("code")));
}

} // namespace

class TestOtherRules : public QObject
{
    Q_OBJECT

private slots:
    void everyPresetIsDealtAndWonByHints()
    {
        for (int index = 0; index < std::ssize(presets()); ++index) {
            const Preset &preset = presets()[index];
            const Player player("10/01");
            player.key(Qt::Key_U);
            pickEntry(player, "preset", index);
            player.clickButton("dealPuzzle");
            QTRY_VERIFY(player.game().design() == preset.design());
            QCOMPARE(player.game().puzzle().goal.board(), preset.puzzle().goal.board());
            QTRY_VERIFY(player.session().adviser.par());
            const QString par = player.text("par");
            QCOMPARE(QString::number(pressEveryHint(player)), par);

            player.dealNext();
            QVERIFY(player.game().design() == preset.design() && !player.game().isAtGoal());
            QCOMPARE(player.game().puzzle().goal.board(), preset.puzzle().goal.board());
        }
    }

    void theDialogCombinesRulesAndKeepsTheLights()
    {
        const Player player("1101/1000/0000");
        player.clickButton("rulesLink");
        QTest::keyClick(player.find<QSpinBox>("states"), Qt::Key_Up);
        player.clickButton("wrap");
        player.click({2, 2}, "mask");
        player.clickButton("makeHoles");
        player.click({0, 3}, "preview");
        player.click({1, 1}, "preview");
        player.click({1, 1}, "preview");
        player.clickButton("tryPresses");
        player.click({2, 0}, "preview");
        QCOMPARE(player.lights("preview"), board("2100/2001/1101", 3));

        player.clickButton("setUpBoard");
        const Rules expected{{4, 3}, 3, true, {{0, 3}}, *reachFromText("110/111/010")};
        QTRY_VERIFY(player.game().rules() == expected);
        QCOMPARE(player.lights(), board("1100/1000/0000", 3));
        player.clickButton("stepAnswer");
        QCOMPARE(player.text("rulesLink"), "4 × 3 · Custom mask, 3 states, wrapped, 1 hole");
        player.clickButton("stepBoard");

        player.click({0, 0});
        player.click({0, 3});
        QCOMPARE(player.lights(), board("2100/1000/0000", 3));
        player.key(Qt::Key_F3);
        QVERIFY(player.game().rules() == resized(expected, {3, 3}));
        for (int edits = 0; edits < 2; ++edits)
            player.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.lights(), board("1100/1000/0000", 3));
        player.goTo("play");
        QVERIFY(player.game().puzzle() == puzzle("1101/1000/0000"));
    }

    void buttonsAreWiredOneByOne()
    {
        const Player player("100/000");
        player.key(Qt::Key_U);
        pickEntry(player, "reach", 6);
        player.click({0, 0}, "preview");
        QCOMPARE(player.lights("preview"), board("110/100"));
        player.click({0, 1}, "preview");
        player.click({1, 2}, "preview");
        player.clickButton("setUpBoard");
        QTRY_VERIFY(!player.game().rules().isClassic());
        QCOMPARE(player.game().rules().lightsOf({0, 0}),
                 (std::vector<Cell>{{0, 0}, {1, 0}, {1, 2}}));

        // The cursor shows what a button changes, as the mouse does.
        player.key(Qt::Key_E);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Left, Qt::Key_Left})
            player.key(key);
        QCOMPARE(player.view()->scene().preview, player.game().rules().lightsOf({0, 0}));
    }

    void rulesThatChangeNothingCannotBeChosen()
    {
        const Player player("1");
        player.key(Qt::Key_U);
        player.click({3, 3}, "mask");
        QVERIFY(player.text("rulesProblem").contains("no button"));
        QVERIFY(!player.find<QWidget>("dealPuzzle")->isEnabled());
    }

    void everyPanelCopesWithRandomRules()
    {
        Player player;
        Random random(1);
        for (int states = 2; states <= 10; ++states) {
            const Rules rules = randomRules({3, 3}, states, random);
            const Puzzle dealt =
                randomPuzzle(rules, states % 2 == 0 ? rules.darkBoard() : rules.litBoard(), random);
            openGame(player, dealt);
            player.key(Qt::Key_S);
            QTRY_VERIFY(solves(player.marks().presses, dealt));
            player.openLesson(1);
            for (int lesson = 0; lesson < 5; ++lesson) {
                player.clickButton("nextLesson");
                QTest::qWait(10);
            }
            player.showMoves();
            player.click(rules.buttons().front());
            const Game before = player.game();
            player.relaunch();
            QVERIFY(player.game().hasSamePlay(before));
            QVERIFY(pressEveryHint(player) >= 0 && player.game().isWon());
        }
    }

    void aTorusIsNotChased()
    {
        const Player player;
        openGame(player, {{.size = {3, 3}, .wrap = true}, board("111/100/100"), Board({3, 3})});
        player.key(Qt::Key_P);
        player.goTo("watch");
        player.clickButton("chasedMethod");
        QCOMPARE(player.session().annealer.settings().moves, MoveKind::SinglePresses);
        player.openLesson(1);
        QVERIFY(player.isInSight("lessonMisfit") && !player.game().rules().wrap);
    }

    void aRepeatIsTheThirdPressWithThreeStates()
    {
        const Player player;
        player.pickLevel("third-state-05");
        player.click({0, 0});
        player.click({0, 0});
        QCOMPARE(player.text("repeats"), "0/3");
        player.click({4, 4});
        player.click({0, 0});
        QCOMPARE(player.text("repeats"), "1/3");
        player.choose("removeRepeats");
        QCOMPARE(player.game().moves(), (std::vector<Press>{Cell{4, 4}}));
    }

    void everyChapterHasATitle()
    {
        for (const Level &level : allLevels())
            QVERIFY2(!std::ranges::find(catalogue()->chapters(), level.chapterId, &Chapter::id)
                          ->title.isEmpty(),
                     qPrintable(level.chapterId));
    }

    void aWiringThatWasClickedInIsNotDiscardedUnasked()
    {
        const Player player("110/100");
        player.key(Qt::Key_U);
        auto *reach = player.find<QComboBox>("reach");
        QTest::keyClick(reach, Qt::Key_End);
        player.click({0, 0}, "preview");
        player.click({1, 2}, "preview");
        const Rules wired = player.view("preview")->scene().rules;

        QTest::keyClick(reach, Qt::Key_Home);
        QVERIFY(player.dismissMessage().contains("Discard"));
        QTest::keyClick(player.find<QComboBox>("preset"), Qt::Key_Down);
        QVERIFY(player.dismissMessage().contains("Discard"));
        player.key(Qt::Key_Escape);
        QVERIFY(player.dismissMessage().contains("Discard"));
        QVERIFY(player.view("preview")->isVisible()
                && player.view("preview")->scene().rules == wired);

        player.key(Qt::Key_Escape);
        QVERIFY(player.answerMessage("&Discard").contains("Discard"));
        QVERIFY(!QApplication::activeModalWidget() && player.game().rules().isClassic());
    }

    void aWinEndsTheSearchForThePar()
    {
        // No search can prove this board in the time that the window gives it.
        const Rules rules{.size = {21, 21}, .states = 5, .reach = RowAndColumn{}};
        Random random(1);
        Board presses = rules.darkBoard();
        for (const Cell button : rules.buttons())
            presses.set(button, random.below(rules.states));
        const Player player;
        player.session().document.start(
            Game({rules, rules.afterPresses(rules.darkBoard(), presses), rules.darkBoard()}));
        const Adviser &adviser = player.session().adviser;
        QTRY_VERIFY_WITH_TIMEOUT(adviser.searchDone(), 20'000);
        const Board solution = adviser.answer()->presses;
        std::vector<Press> moves;
        for (const Cell button : solution.litCells())
            moves.insert(moves.end(), solution.at(button), button);
        player.session().document.pressAll(moves);
        QVERIFY(player.game().isWon());
        QTRY_VERIFY(adviser.isSettled());
        QVERIFY(!adviser.par());
    }
};

LIGHTSOUT_TEST(TestOtherRules)
#include "tst_other_rules.moc"
