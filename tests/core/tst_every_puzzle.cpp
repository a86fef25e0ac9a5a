#include "core/anneal/annealer.h"
#include "core/board/reshape.h"
#include "core/formats/board_text.h"
#include "core/formats/description.h"
#include "core/game/generator.h"
#include "core/game/review.h"
#include "core/solve/plan.h"
#include "core/solve/repair.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

const Preset &presetNamed(const QString &key)
{
    return *std::ranges::find(presets(), key, &Preset::key);
}

Puzzle allOnUnder(const Rules &rules)
{
    return {rules, rules.litBoard(), rules.darkBoard()};
}

Rules inOrder(Rules rules, PressOrder order)
{
    rules.order = order;
    return rules;
}

/// -1 unless it is proven, and its sequence wins.
qint64 provenLength(const Puzzle &puzzle)
{
    const Answer plan = solvePuzzle(ExactSolver(puzzle.rules), puzzle);
    return plan.minimal && wins(puzzle, plan.sequence()) ? plan.length() : -1;
}

/// The fewest presses for each solvable board of a lit-only row of lights, by its bits. It searches
/// backward from all on, and needs buttons that leave their own lights alone.
std::map<unsigned, int> litOnlyDistances(const Rules &rules)
{
    std::vector<unsigned> changes;
    for (const Cell button : rules.buttons()) {
        changes.push_back(0);
        for (const Cell light : rules.lightsOf(button))
            changes.back() |= 1U << light.column;
    }
    std::vector queue{(1U << changes.size()) - 1};
    std::map<unsigned, int> distances{{queue.front(), 0}};
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const unsigned lights = queue[next];
        for (std::size_t button = 0; button < changes.size(); ++button) {
            if ((lights >> button & 1) != 0
                && distances.emplace(lights ^ changes[button], distances[lights] + 1).second)
                queue.push_back(lights ^ changes[button]);
        }
    }
    return distances;
}

} // namespace

class TestEveryPuzzle : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithASearchOverPositions()
    {
        Random random(14);
        std::map<std::pair<PressOrder, bool>, int> seen;
        for (int round = 0; round < amountOfWork("LIGHTSOUT_PUZZLES", 1000); ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const QByteArray text = writeDescription(puzzle);
            QVERIFY2(!checkRules(puzzle.rules), text);
            const ExactSolver solver(puzzle.rules);
            const Answer plan = solvePuzzle(solver, puzzle);
            const std::optional<int> fewest = fewestByPositions(puzzle);
            ++seen[{puzzle.rules.order, plan.solvable}];
            QVERIFY2(!plan.undecided && plan.solvable == fewest.has_value(), text);
            if (fewest) {
                QVERIFY2(plan.minimal && plan.length() == *fewest && wins(puzzle, plan.sequence()),
                         text);
            } else if (!puzzle.rules.isOrdered()) {
                QVERIFY2(rulesOutEveryGoal(plan.witness, puzzle), text);
                Puzzle repaired = puzzle;
                repaired.initial += findRepair(solver, puzzle).change;
                QVERIFY2(fewestByPositions(repaired)
                             && repaired.rules.adopted(repaired.initial) == repaired.initial,
                         text);
            }
        }
        QCOMPARE(std::ranges::count_if(seen, [](const auto &kind) { return kind.second > 10; }), 6);
    }

    // These have too many positions for the search that settles the tiny ones above.
    void ordersOnLargerBoardsAgreeToo()
    {
        Random random(3);
        for (int round = 0; round < amountOfWork("LIGHTSOUT_PUZZLES", 1000) / 40; ++round) {
            Rules rules{.size = round % 3 == 0 ? Size{5, 3} : Size{7, 2}, .wrap = round % 4 == 0};
            rules.reach = *reachFromText(
                std::array{"plus", "plus", "cross", "110/010/011", "010/101/010"}[round % 5]);
            rules.order = round % 2 == 0 ? PressOrder::LitOnly : PressOrder::Alternate;
            Puzzle puzzle = randomPuzzle(
                rules, round % 7 == 0 ? randomBoard(rules.size, random) : rules.darkBoard(),
                random);
            if (round % 11 == 0)
                puzzle.setGoal(Goal::Kind::Same);
            const Answer plan = solvePuzzle(ExactSolver(rules), puzzle);
            QVERIFY2(!plan.undecided && plan.minimal == plan.solvable, writeDescription(puzzle));
            QCOMPARE(plan.solvable ? plan.length() : -1, fewestByPositions(puzzle).value_or(-1));
            QVERIFY(!plan.solvable || wins(puzzle, plan.sequence()));
        }
    }

    void aStoppedSearchClaimsNothing()
    {
        Random random(1);
        const Rules rules = inOrder(Rules::classic({18, 18}), PressOrder::LitOnly);
        const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
        const Answer plan = solvePuzzle(ExactSolver(rules), puzzle, [] { return true; });
        QVERIFY(!plan.minimal && !plan.isImpossible());
        QVERIFY(plan.undecided || wins(puzzle, plan.sequence()));
    }

    void numbersEverySolutionOnce()
    {
        Random random(5);
        for (int round = 0; round < 80; ++round) {
            Puzzle puzzle = anyPuzzle(random);
            puzzle.rules.order = PressOrder::Any;
            const ExactSolver solver(puzzle.rules);
            const Answer plan = anyPlan(solver, puzzle);
            const qint64 count = std::min<qint64>(plan.solutions.capped(), 200);
            std::set<QByteArray> solutions;
            for (qint64 number = 0; number < count; ++number) {
                const Board presses = numberedSolution(solver, puzzle, plan.presses, number);
                QVERIFY(puzzle.isGoal(puzzle.rules.afterPresses(puzzle.initial, presses)));
                solutions.insert(boardText(presses));
            }
            QCOMPARE(std::ssize(solutions), count);
        }
    }

    void matchesTheKnownValues()
    {
        const Rules hexagon = presetNamed("hexagon").rules;
        const Rules larger = resized(hexagon, {4, 1});
        QCOMPARE(hexagon.lightCount(), 19);
        QCOMPARE(ExactSolver(hexagon).nullity(), 3);
        QCOMPARE(provenLength(allOnUnder(hexagon)), 8);
        QCOMPARE(ExactSolver(larger).nullity(), 4);
        QCOMPARE(provenLength(allOnUnder(larger)), 7);
        QCOMPARE(ExactSolver(withStates(larger, 6)).quietPatternCount().capped(), 3888);

        const Rules cube = presetNamed("cube").rules;
        QCOMPARE(ExactSolver(cube).nullity(), 6);
        for (const Cell centre : {Cell{1, 4}, {4, 1}, {4, 4}, {4, 7}, {4, 10}, {7, 4}}) {
            Puzzle oneLit{cube, cube.darkBoard(), cube.darkBoard()};
            oneLit.initial.set(centre, 1);
            QCOMPARE(provenLength(oneLit), 25);
        }

        const Preset &orbix = presetNamed("orbix");
        QCOMPARE(ExactSolver(orbix.rules).nullity(), 0);
        QCOMPARE(provenLength(orbix.puzzle()), 12);
        for (const int side : {3, 4})
            QCOMPARE(ExactSolver(resized(presetNamed("arrows").rules, {side, side})).nullity(), 0);
        const Rules aliens = presetNamed("alien-tiles").rules;
        QCOMPARE(provenLength({aliens, aliens.darkBoard(), aliens.litBoard()}), 49);
        const Rules clocks = presetNamed("clocks").rules;
        QCOMPARE(provenLength({clocks, board("330/222/212", 4), clocks.darkBoard()}), 4);
        QCOMPARE(provenLength(allOnUnder(inOrder(presetNamed("mini").rules, PressOrder::LitOnly))),
                 16);
    }

    void matchesTheKnownCensuses()
    {
        const Preset &orbix = presetNamed("orbix");
        const Rules litOnly = inOrder(orbix.rules, PressOrder::LitOnly);
        const std::map<unsigned, int> distances = litOnlyDistances(litOnly);
        QCOMPARE(distances.size(), 2079U);
        QCOMPARE(std::ranges::max(distances | std::views::values), 10);
        for (unsigned bits = 0; bits < 4096; bits += 91) {
            Puzzle puzzle = orbix.puzzleUnder(Design(litOnly));
            for (const Cell light : litOnly.lights())
                puzzle.initial.set(light, int(bits >> light.column & 1));
            const Answer plan = solvePuzzle(ExactSolver(litOnly), puzzle);
            QCOMPARE(plan.isImpossible() ? -1 : plan.length(),
                     distances.contains(bits) ? distances.at(bits) : -1);
        }
        const Generator hexagons(presetNamed("hexagon").rules);
        QCOMPARE(provenLength(hexagons.generate(10, 1)->puzzle), 10);
        QCOMPARE(hexagons.generate(11, 1).error().kind, Error::Kind::ParImpossible);
    }

    void aButtonThatChangesNothingIsNoButton()
    {
        Game game(described("start: 1 0\nA: 1\nB: nothing\nC: 2"));
        const Cell idle = game.rules().possibleButtons()[1];
        QVERIFY(!game.press(idle) && game.moves().empty());
        QCOMPARE(anyPlan(ExactSolver(game.rules()), game.puzzle()).solutions.capped(), 1);
    }

    void generatedPuzzlesHaveTheirPar()
    {
        Random random(8);
        int made = 0;
        for (int round = 0; round < 80; ++round) {
            const Puzzle kind = anyPuzzle(random);
            const auto generated = Generator(kind).generate(Grade(round % 4), round);
            if (!generated)
                continue;
            ++made;
            const Puzzle &puzzle = generated->puzzle;
            QVERIFY(puzzle.design() == kind.design() && puzzle.goal == kind.goal
                    && !puzzle.darkFirst);
            QCOMPARE(fewestByPositions(puzzle), generated->par);
            QVERIFY(fewestByPositions(randomPuzzle(kind, random)));
        }
        QVERIFY(made > 60);
        const Generator hopeless(described("start: 10\ngoal: on\npresses: lit"));
        QVERIFY(hopeless.generate(Grade::Easy, 1).error().message.contains("no press leads"));
        const Generator alternating(inOrder(Rules::classic({6, 6}), PressOrder::Alternate));
        QCOMPARE(provenLength(alternating.generate(11, 1)->puzzle), 11);
        QVERIFY(alternating.generate(Grade::Hard, 1)->par
                > alternating.generate(Grade::Easy, 1)->par);
    }

    void theAnnealerAndTheReviewKnowEveryGoal()
    {
        Random random(9);
        for (int round = 0; round < 80; ++round) {
            const Puzzle puzzle = anyPuzzle(random);
            const ExactSolver solver(puzzle.rules);
            const Answer plan = solvePuzzle(solver, puzzle);
            if (plan.length() == 0)
                continue;
            Game game(puzzle);
            for (const Press press : plan.sequence())
                game.press(press);
            QCOMPARE(reviewGame(game, solver)->distanceChanges, std::vector(plan.length(), -1));
            if (puzzle.rules.isOrdered())
                continue;
            Annealer annealer(puzzle, {}, round);
            annealer.run(20'000);
            const AnnealerSnapshot now = annealer.snapshot();
            QCOMPARE(puzzle.rules.afterPresses(puzzle.initial, now.presses), now.lights);
            QCOMPARE(now.errors, errorsOf({puzzle.rules, now.lights, puzzle.goal}));
            QCOMPARE(now.solved, puzzle.isGoal(now.lights));
        }
    }
};

LIGHTSOUT_TEST(TestEveryPuzzle)
#include "tst_every_puzzle.moc"
