#include "core/game/generator.h"
#include "core/solve/exact_solver.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/test_program.h"

#include <QTest>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Answer shortest(const Puzzle &puzzle, const StopCheck &shouldStop = {})
{
    const ExactSolver solver(puzzle.rules);
    return solver.shortened(solver.solve(puzzle.initial, puzzle.goal.board()), shouldStop);
}

Puzzle allOnPuzzle(Size size)
{
    return Puzzle::classic(Rules::classic(size).litBoard());
}

bool provesImpossible(const Board &witness, const Puzzle &puzzle)
{
    const auto isOdd = [&](const std::vector<Cell> &cells) {
        return std::ranges::count_if(cells, [&](Cell cell) { return witness.at(cell); }) % 2 == 1;
    };
    return isOdd((puzzle.goal.board() - puzzle.initial).litCells())
           && std::ranges::none_of(puzzle.rules.buttons(), [&](Cell button) {
                  return isOdd(puzzle.rules.lightsOf(button));
              });
}

/// Checks every board if there are few, and a seeded sample otherwise.
void compareWithBruteForce(const Rules &rules)
{
    constexpr int samples = 512;
    const BruteForce truth(rules);
    const ExactSolver solver(rules);
    const int boards = int(truth.fewest.size());
    Random random(1);
    for (int i = 0; i < std::min(boards, samples); ++i) {
        const int bits = boards <= samples ? i : random.below(boards);
        const Puzzle puzzle{rules, truth.boardOf(bits), rules.darkBoard()};
        if (std::ranges::any_of(rules.holes,
                                [&](Cell hole) { return puzzle.initial.at(hole) != 0; }))
            continue;
        const Answer answer = solver.shortened(solver.solve(puzzle.initial, puzzle.goal.board()));

        QCOMPARE(answer.solvable, truth.ways[bits] > 0);
        QCOMPARE(answer.solutions.capped(), truth.ways[bits]);
        if (answer.solvable) {
            QVERIFY(solves(answer.presses, puzzle));
            QCOMPARE(answer.presses.total(), truth.fewest[bits]);
            QVERIFY(answer.minimal);
        } else {
            QVERIFY(provesImpossible(answer.witness, puzzle));
        }
    }
}

} // namespace

class TestExactSolver : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithBruteForceOnRectangles()
    {
        for (int width = 1; width <= 8; ++width) {
            for (int height = 1; height <= 8 && width * height <= 20; ++height)
                compareWithBruteForce(Rules::classic({width, height}));
        }
    }

    void agreesWithBruteForceOnOtherRules()
    {
        compareWithBruteForce({.size = {3, 3}, .wrap = true});
        compareWithBruteForce({.size = {3, 3}, .holes = {{0, 0}, {1, 1}}});
        compareWithBruteForce({.size = {5, 3}, .reach = RowAndColumn{}});

        // Sparse wirings are asymmetric, and have many quiet patterns with no structure.
        Random random(2);
        for (int round = 0; round < 12; ++round) {
            const Size size{4, 3};
            Wiring wiring;
            for (int button = 0; button < 12; ++button) {
                const std::set lights{size.cellAt(random.below(12)), size.cellAt(button % 3)};
                wiring.addButton({lights.begin(), lights.end()});
            }
            compareWithBruteForce({.size = size, .reach = wiring});
        }
    }

    void agreesWithTryingEveryTopRow()
    {
        Random random(3);
        for (const Size size :
             {Size{9, 9}, {11, 11}, {9, 19}, {11, 23}, {8, 13}, {7, 11}, {5, 23}}) {
            const Rules rules = Rules::classic(size);
            QVERIFY(ExactSolver(rules).nullity() > 0);
            for (int round = 0; round < 4; ++round) {
                const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
                const Answer answer = shortest(puzzle);
                QVERIFY(solves(answer.presses, puzzle));
                QCOMPARE(answer.presses.total(), fewestOverAllTopRows(puzzle));
            }
        }
    }

    void fiveByFive()
    {
        // The reference is itself held to OEIS A079873.
        const Rules rules = Rules::classic({5, 5});
        const BruteForce truth(rules);
        std::vector<int> boardsByPar(BruteForce::impossible + 1);
        for (const int par : truth.fewest)
            ++boardsByPar[par];
        boardsByPar.resize(17);
        QCOMPARE(boardsByPar,
                 (std::vector{1, 25, 300, 2300, 12650, 53130, 176176, 467104, 982335, 1596279,
                              1935294, 1684446, 1004934, 383670, 82614, 7350, 0}));

        Random random(4);
        const ExactSolver solver(rules);
        for (int i = 0; i < 2000; ++i) {
            const Board initial = randomBoard(rules.size, random);
            const Board final = randomBoard(rules.size, random);
            const Answer answer = solver.shortened(solver.solve(initial, final));
            QCOMPARE(answer.solvable ? answer.presses.total() : BruteForce::impossible,
                     truth.fewestFor(initial + final));
        }
    }

    void theKnownImpossibleBoardHasAQuietPatternAsWitness()
    {
        const Answer answer = shortest(puzzle(impossibleRows));
        QVERIFY(!answer.solvable);
        QVERIFY(provesImpossible(answer.witness, puzzle(impossibleRows)));
        QVERIFY(
            QList({board("01110/10101/11011/10101/01110"), board("10101/10101/00000/10101/10101"),
                   board("11011/00000/11011/00000/11011")})
                .contains(answer.witness));
    }

    void allOnSquares_data()
    {
        // Nullities from OEIS A159257, presses from OEIS A075464.
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("nullity");
        QTest::addColumn<int>("presses");
        QTest::newRow("4") << 4 << 4 << 4;
        QTest::newRow("5") << 5 << 2 << 15;
        QTest::newRow("19") << 19 << 16 << 141;
        QTest::newRow("30") << 30 << 20 << 376;
        QTest::newRow("39") << 39 << 32 << 561;
        QTest::newRow("50") << 50 << 8 << 1220;
    }

    void allOnSquares()
    {
        QFETCH(int, side);
        const Answer answer = shortest(allOnPuzzle({side, side}));
        QVERIFY(solves(answer.presses, allOnPuzzle({side, side})));
        QVERIFY(answer.minimal);
        QTEST(ExactSolver(Rules::classic({side, side})).nullity(), "nullity");
        QTEST(int(answer.presses.total()), "presses");
    }

    void longStrips()
    {
        // One press clears three lights at the most, and they can be lined up without waste.
        QCOMPARE(shortest(allOnPuzzle({2499, 1})).presses.total(), 833);
        QCOMPARE(shortest(allOnPuzzle({1, 2500})).presses.total(), 834);
    }

    void aStoppedSearchIsValidButNotCalledShortest()
    {
        const Answer answer = shortest(allOnPuzzle({39, 39}), [] { return true; });
        QVERIFY(solves(answer.presses, allOnPuzzle({39, 39})));
        QVERIFY(!answer.minimal);
    }

    void countsSolutionsPastSixtyFourBits()
    {
        QCOMPARE(Count::power(2, 70).digits(), "1180591620717411303424");
    }
};

LIGHTSOUT_TEST(TestExactSolver)
#include "tst_exact_solver.moc"
