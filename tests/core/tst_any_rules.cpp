#include "core/algebra/quiet_patterns.h"
#include "core/game/generator.h"
#include "core/solve/repair.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Checked from the definition, press by press.
bool isWitness(const Board &weights, const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const auto sum = [&](const Board &lights) {
        int total = 0;
        for (const Cell cell : lights.litCells())
            total += weights.at(cell) * lights.at(cell);
        return total % rules.states;
    };
    return sum(puzzle.initial) != sum(puzzle.goal.board())
           && std::ranges::all_of(rules.buttons(), [&](Cell button) {
                  Board lights = rules.darkBoard();
                  rules.press(lights, button);
                  return sum(lights) == 0;
              });
}

void compareWithEveryPress(const Rules &rules, Random &random)
{
    const Exhaustive truth(rules);
    const ExactSolver solver(rules);

    for (int round = 0; round < 12; ++round) {
        const Board goal = truth.boardOf(random.below(int(truth.ways.size())));
        const Puzzle puzzle =
            round % 2 == 0
                ? randomPuzzle(rules, goal, random)
                : Puzzle{rules, truth.boardOf(random.below(int(truth.ways.size()))), goal};
        const int task = truth.numberOf(puzzle.initial - goal);
        const Answer answer = solver.shortened(solver.solve(puzzle.initial, goal));
        QCOMPARE(answer.solutions.capped(), truth.ways[task]);
        QCOMPARE(answer.solvable, truth.ways[task] > 0);
        if (answer.solvable) {
            QVERIFY(solves(answer.presses, puzzle) && answer.minimal);
            QCOMPARE(answer.presses.total(), truth.fewest[task]);
            continue;
        }
        QVERIFY(isWitness(answer.witness, puzzle));
        const Repair repair = findRepair(solver, puzzle.initial, goal);
        QVERIFY(truth.ways[truth.numberOf(puzzle.initial + repair.change - goal)] > 0);
        QCOMPARE(std::ssize(repair.change.litCells()), truth.smallestRepair(puzzle.initial - goal));
        QVERIFY(repair.minimal);
    }
}

} // namespace

class TestAnyRules : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithBruteForceOnRandomRules_data()
    {
        QTest::addColumn<int>("states");
        QTest::addColumn<QSize>("size");
        const QList<QSize> sizes{{4, 3}, {4, 2}, {3, 2}, {5, 1}, {2, 2},
                                 {2, 2}, {2, 2}, {4, 1}, {2, 2}};
        for (int states = 2; states <= 10; ++states)
            QTest::addRow("%d states", states) << states << sizes[states - 2];
    }

    void agreesWithBruteForceOnRandomRules()
    {
        QFETCH(int, states);
        QFETCH(QSize, size);
        Random random(states);
        for (int round = 0; round < 10; ++round)
            compareWithEveryPress(randomRules({size.width(), size.height()}, states, random),
                                  random);
    }

    void repairsClassicBoardsOnTheFewestLights()
    {
        Random random(1);
        for (const Size size : {Size{4, 4}, {2, 3}, {5, 3}, {2, 1}})
            compareWithEveryPress(Rules::classic(size), random);
    }

    void repairsAreSmallestAtNullitySixteen()
    {
        // Under these rules a board is solvable when all its rows and columns have one parity.
        // A light mends one row and one column.
        const Rules rules{.size = {9, 9}, .reach = RowAndColumn{}};
        const ExactSolver solver(rules);
        QCOMPARE(solver.nullity(), 16);
        Random random(2);
        for (int round = 0; round < 4; ++round) {
            const Board lights = randomBoard(rules.size, random);
            std::array<int, 9> rows{};
            std::array<int, 9> columns{};
            for (const Cell cell : lights.litCells()) {
                rows[cell.row] ^= 1;
                columns[cell.column] ^= 1;
            }
            const auto toMake = [&](int parity) {
                return std::max(std::ranges::count(rows, 1 - parity),
                                std::ranges::count(columns, 1 - parity));
            };
            const Repair repair = findRepair(solver, lights, rules.darkBoard());
            QVERIFY(repair.minimal
                    && solver.solve(lights + repair.change, rules.darkBoard()).solvable);
            QCOMPARE(repair.change.total(), std::min(toMake(0), toMake(1)));
        }
    }

    void oneWrongLightIsFoundOnALargeBoard()
    {
        const Rules rules = Rules::classic({39, 39});
        const ExactSolver solver(rules);
        Random random(3);
        Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
        puzzle.initial.add({12, 20}, 1);
        const Repair repair = findRepair(solver, puzzle.initial, puzzle.goal.board());
        QCOMPARE(repair.change.total(), 1);
        QVERIFY(solver.solve(puzzle.initial + repair.change, puzzle.goal.board()).solvable);
    }

    void theBoundedSearchAgreesWithTheWholeWalk()
    {
        Random random(4);
        const Pattern block{{{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
        for (const Rules &rules : {Rules{.size = {9, 7}, .reach = RowAndColumn{}},
                                   Rules{.size = {4, 6}, .states = 3, .wrap = true, .reach = block},
                                   Rules{.size = {4, 4}, .states = 4, .wrap = true, .reach = block},
                                   Rules{.size = {4, 2}, .states = 6, .wrap = true, .reach = block},

                                   Rules{.size = {10, 10}, .wrap = true}}) {
            const ExactSolver solver(rules);
            const QuietPatterns quiet{solver.basicQuietPatterns(), solver.quietPatternCount()};
            QVERIFY(quiet.orders.capped() > 5000);
            const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
            const Answer first = solver.solve(puzzle.initial, puzzle.goal.board());

            // Counts through the multiples of the basic patterns like an odometer.
            ModVector presses(first.presses);
            const std::vector<ModVector> basis(quiet.basis.begin(), quiet.basis.end());
            int fewest = presses.total();
            for (std::int64_t step = 1; step < quiet.orders.capped(); ++step) {
                std::size_t wheel = 0;
                for (std::int64_t rest = step; rest % quiet.orders.factors[wheel] == 0; ++wheel) {
                    rest /= quiet.orders.factors[wheel];
                    presses.addMultiple(basis[wheel], 1 - quiet.orders.factors[wheel]);
                }
                presses.addMultiple(basis[wheel], 1);
                fewest = std::min(fewest, presses.total());
            }
            const Answer best = solver.shortened(first);
            QVERIFY(solves(best.presses, puzzle) && best.minimal);
            QCOMPARE(best.presses.total(), fewest);
        }
    }

    void knownValues()
    {
        QCOMPARE(ExactSolver({.size = {5, 5}, .states = 3}).nullity(), 3);

        const ExactSolver four({.size = {4, 4}, .states = 4});
        const Answer answer =
            four.shortened(four.solve(board("3300/3000/0000/0000", 4), Board({4, 4}, 4)));
        QCOMPARE(answer.presses, board("1000/0000/0000/0000", 4));
    }

    void torusNullities()
    {
        // From OEIS A165738.
        for (const auto &[side, nullity] :
             {std::pair{3, 4}, {4, 0}, {5, 8}, {17, 16}, {20, 32}, {31, 40}, {40, 64}})
            QCOMPARE(ExactSolver({.size = {side, side}, .wrap = true}).nullity(), nullity);
    }

    void fewPressesAreFoundAmongCountlessSolutions()
    {
        Random random(5);
        for (const Rules &rules : {Rules{.size = {31, 31}, .wrap = true},
                                   Rules{.size = {18, 18}, .states = 3, .wrap = true}}) {
            Board presses = rules.darkBoard();
            for (int i = 0; i < 8; ++i)
                presses.add({random.below(13), random.below(13)}, 1);
            const ExactSolver solver(rules);
            const Board goal = rules.afterPresses(rules.darkBoard(), presses);
            const Answer answer = solver.shortened(solver.solve(rules.darkBoard(), goal));
            QVERIFY(answer.solutions.capped() > 100'000 && answer.minimal);
            QCOMPARE(answer.presses, presses);
        }
    }
};

LIGHTSOUT_TEST(TestAnyRules)
#include "tst_any_rules.moc"
