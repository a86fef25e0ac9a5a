#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/game/checklist.h"
#include "core/learn/elimination.h"
#include "core/session/workbench.h"
#include "core/solve/plan.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// A workbench on a puzzle, joined to its document as in a session.
struct Bench
{
    explicit Bench(const Puzzle &puzzle) { document.setUp(puzzle); }

    Document document{Game(test::puzzle("1")), [this](Document::Change change) {
                          adviser.follow(change);
                          workbench.follow();
                          adviser.publish();
                      }};
    Adviser adviser{document};
    Workbench workbench{document, adviser};
};

} // namespace

class TestWorkbench : public QObject
{
    Q_OBJECT

private slots:
    void oneButtonShiftedGivesAnyPattern()
    {
        const Reach lopsided = *reachFromText("110/011/000");
        for (const auto &[rules, button] :
             {std::pair{Rules{.size = {5, 4}, .reach = lopsided}, Cell{1, 2}},
              {{.size = {4, 3}, .wrap = true, .reach = lopsided}, {0, 0}},
              {{.size = {7, 1}, .wrap = true}, {0, 6}},
              {{.size = {4, 4}, .holes = {{3, 3}}}, {1, 1}},
              {rulesOfShape(Shape::Hexagon, {4, 1}), {2, 2}},
              {rulesOfShape(Shape::Levers, {6, 4}), {1, 1}}}) {
            const auto copies = wiresLike(rules, button, Likewise::Shifted);
            QCOMPARE(copies.size() + 1, rules.buttons().size());
            for (const auto &[other, wires] : copies)
                QVERIFY(wires == rules.wiresOf(other));
        }
    }

    void symmetryReachesTheButtonsInLikePlaces()
    {
        for (const auto &[rules, button, others] :
             {std::tuple{Rules::classic({5, 5}), Cell{0, 1}, 7U},
              {Rules::classic({5, 4}), {0, 1}, 3U},
              {rulesOfShape(Shape::Hexagon, {4, 1}), {0, 1}, 11U},
              {rulesOfShape(Shape::Levers, {5, 4}), {1, 0}, 1U}}) {
            const auto copies = wiresLike(rules, button, Likewise::Symmetric);
            QCOMPARE(copies.size(), others);
            for (const auto &[other, wires] : copies)
                QVERIFY(wires == rules.wiresOf(other));
        }
    }

    void showingAPressReplacesItsRuleAndMovesTheLights()
    {
        const Rules rules{.size = {3, 1}, .states = 3};
        Bench bench({rules, board("012", 3), rules.darkBoard()});
        Workbench &workbench = bench.workbench;
        workbench.pick(Cell{0, 0});
        for (const int light : {2, 2, 1})
            workbench.showChange({0, light});
        QVERIFY(workbench.puzzle().rules.wiresOf({0, 0})
                == (std::vector<Wire>{{{0, 1}, 1}, {{0, 2}, -1}}));
        QCOMPARE(workbench.puzzle().initial, board("021", 3));
        QCOMPARE(workbench.unshownButtons(), (std::vector<Cell>{{0, 1}, {0, 2}}));

        // This one does just what was assumed.
        workbench.pick(Cell{0, 2});
        workbench.setLightsFollow(false);
        workbench.showChange({0, 1});
        workbench.showChange({0, 2});
        QCOMPARE(workbench.puzzle().initial, board("021", 3));
        QCOMPARE(workbench.unshownButtons(), (std::vector<Cell>{{0, 1}}));

        for (int steps = 0; steps < 5; ++steps)
            bench.document.undo();
        QVERIFY(workbench.puzzle().rules == rules);
        QCOMPARE(workbench.unshownButtons().size(), 3U);
    }

    void aButtonThatWasShownIsCorrectedAndNotReplaced()
    {
        Bench bench(described("lights: 1 2 3\nstart: 100\nA: 1 2\nB: 2"));
        bench.workbench.pick(Cell{1, 0});
        bench.workbench.showChange({0, 2});
        bench.workbench.showChange({0, 1});
        QCOMPARE(bench.workbench.puzzle().rules.lightsOf({1, 0}),
                 (std::vector<Cell>{{0, 0}, {0, 2}}));
    }

    void aHoleBecomesTheLightThatItWas()
    {
        Bench bench(puzzle("110/100"));
        for (int clicks = 0; clicks < 3; ++clicks)
            QVERIFY(!bench.workbench.cycleCell({0, 1}));
        QVERIFY(bench.workbench.puzzle() == puzzle("110/100"));
    }

    void aNewLeverIsNotGivenWires()
    {
        const Rules rules = rulesOfShape(Shape::Levers, {3, 2});
        Bench bench({rules, rules.litBoard(), rules.darkBoard()});
        QVERIFY(!bench.workbench.resize({4, 3}));
        QCOMPARE(bench.workbench.unshownButtons(), (std::vector<Cell>{{1, 2}}));
        QCOMPARE(bench.workbench.puzzle().initial, board("1110/0000"));
    }

    void theSuspectsAreTheLightsThatRepairIt()
    {
        Random random(1);
        int impossible = 0;
        for (int round = 0; round < 300; ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            if (puzzle.rules.lightCount() > 6 || puzzle.rules.states > 3
                || fewestByPositions(puzzle))
                continue;
            ++impossible;
            const Diagnosis found = diagnose(ExactSolver(puzzle.rules), puzzle);
            for (const Cell light : puzzle.rules.lights()) {
                bool repairs = false;
                for (int value = 0; value < puzzle.rules.states; ++value) {
                    Puzzle other = puzzle;
                    other.initial.set(light, value);
                    repairs = repairs || fewestByPositions(other);
                }
                QCOMPARE(found.suspects.at(light) == 1, repairs);
            }
            for (const Puzzle &other : found.otherGoals)
                QVERIFY(fewestByPositions(other));
        }
        QVERIFY(impossible > 10);
    }

    void anOrderedStepBringsAlongThoseBeforeIt()
    {
        const Puzzle litOnly = described("presses: lit\n010\n001\n110");
        Bench bench(litOnly);
        const Answer answer = solvePuzzle(ExactSolver(litOnly.rules), litOnly);
        Checklist(bench.document.game(), answer).toggle(2, bench.document);
        QCOMPARE(bench.document.game().moves(), answer.sequence(3));
        Checklist(bench.document.game(), {}).toggle(1, bench.document);
        QCOMPARE(bench.document.game().cursor(), 1);
    }
};

LIGHTSOUT_TEST(TestWorkbench)
#include "tst_workbench.moc"
