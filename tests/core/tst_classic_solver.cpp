#include "core/algebra/polynomial.h"
#include "core/base/cpu_dispatch.h"
#include "core/game/generator.h"
#include "core/solve/elimination_method.h"
#include "core/solve/repair.h"
#include "tests/support/boards.h"
#include "tests/support/gray_walk.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// Press by press, so that it shares nothing with the code that works on whole words.
Board pressedOneByOne(const Rules &rules, Board lights, const Board &presses)
{
    for (const Cell button : presses.litCells())
        rules.press(lights, button);
    return lights;
}

Answer shortestOf(const ExactSolver &solver, const Board &lights, const StopCheck &shouldStop = {})
{
    return solver.shortened(solver.solve(lights, Board(lights.size())), shouldStop);
}

} // namespace

class TestClassicSolver : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("wide");
        QTest::newRow("widest") << true;
        QTest::newRow("portable") << false;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, wide);
        wideInstructionsAllowed = wide;
    }

    void polynomialsFollowTheirRecurrence()
    {
        const Polynomial x({2});
        Polynomial before;
        Polynomial f({1});
        for (int index = 0; index < 330; ++index) {
            QVERIFY(Polynomial::ofColumn(index) == f);
            QCOMPARE(f.toRow(index + 1).litCells(), (std::vector<Cell>{{0, index}}));
            before.addProduct(x, f);
            std::swap(before, f);
        }
    }

    void agreesWithElimination()
    {
        Random random(1);
        std::vector<Size> sizes{{64, 4},  {65, 5},  {129, 2}, {3, 131},
                                {191, 5}, {23, 23}, {1, 200}, {200, 1}};
        while (sizes.size() < 70)
            sizes.push_back({1 + random.below(20), 1 + random.below(20)});
        for (const Size size : sizes) {
            const Rules rules = Rules::classic(size);
            const ExactSolver chasing(rules);
            const ExactSolver eliminating(rules, std::make_shared<EliminationMethod>(rules));
            QCOMPARE(chasing.nullity(), eliminating.nullity());

            const Board solvable =
                pressedOneByOne(rules, rules.darkBoard(), randomBoard(size, random));
            for (const Board &lights : {solvable, randomBoard(size, random)}) {
                const Answer answer = shortestOf(chasing, lights);
                const Answer other = shortestOf(eliminating, lights);
                QCOMPARE(answer.solvable, other.solvable);
                if (answer.solvable) {
                    QVERIFY(pressedOneByOne(rules, lights, answer.presses).isDark()
                            && answer.minimal);
                    QCOMPARE(answer.presses.total(), other.presses.total());
                    continue;
                }
                // The wiring is symmetric, so a witness is a quiet pattern.
                QVERIFY(pressedOneByOne(rules, rules.darkBoard(), answer.witness).isDark());
                QCOMPARE(ModVector(answer.witness).dot(ModVector(lights)), 1);
                const Repair repair = findRepair(chasing, lights, rules.darkBoard());
                QVERIFY(repair.minimal && eliminating.solve(lights, repair.change).solvable);
                QCOMPARE(repair.change.total(),
                         findRepair(eliminating, lights, rules.darkBoard()).change.total());
            }
        }
    }

    void solvesLargeBoardsAndStrips()
    {
        Random random(2);
        for (const Size size :
             {Size{511, 300}, {639, 639}, {100'000, 3}, {2, 100'000}, {40'001, 1}, {20'479, 9}}) {
            const Rules rules = Rules::classic(size);
            const Board lights = rules.afterPresses(rules.darkBoard(), randomBoard(size, random));
            const Answer answer = ExactSolver(rules).solve(lights, rules.darkBoard());
            QVERIFY(answer.solvable && solves(answer.presses, Puzzle::classic(lights)));
        }
    }

    void nullitiesMatchThePublishedOnes()
    {
        // From OEIS A159257.
        for (const auto &[side, nullity] : {std::pair{61, 40},
                                            {79, 64},
                                            {1000, 0},
                                            {999, 32},
                                            {20'479, 16'384},
                                            {24'575, 16'382}})
            QCOMPARE(ExactSolver(Rules::classic({side, side})).nullity(), nullity);
    }

    void theSplitSearchAgreesWithThePlainWalk()
    {
        // Odd and even sides, nullities on both sides of where the split begins, and boards that
        // fold to a tile.
        Random random(3);
        for (const Size size :
             {Size{23, 47}, {65, 32}, {30, 30}, {14, 29}, {19, 34}, {99, 49}, {249, 249}}) {
            const Rules rules = Rules::classic(size);
            const ExactSolver solver(rules);
            // On the largest, the scores outgrow 16 bits.
            Board presses =
                randomBoard({size.width, std::min(size.height, 50)}, random).resized(size);
            const Answer answer =
                shortestOf(solver, rules.afterPresses(rules.darkBoard(), presses));
            QVERIFY(answer.minimal
                    && rules.afterPresses(rules.darkBoard(), answer.presses + presses).isDark());
            QCOMPARE(answer.presses.total(),
                     GrayWalk(presses, solver.basicQuietPatterns())
                         .fewestWithin(std::uint64_t{1} << solver.nullity()));
        }
    }

    void allOnSquaresOfHighNullity()
    {
        // From OEIS A075464.
        for (const auto &[side, presses] :
             {std::pair{47, 971}, {59, 1485}, {61, 1629}, {62, 1742}, {67, 2015}}) {
            const Rules rules = Rules::classic({side, side});
            const Answer answer = shortestOf(ExactSolver(rules), rules.litBoard());
            QVERIFY(answer.minimal && solves(answer.presses, Puzzle::classic(rules.litBoard())));
            QCOMPARE(answer.presses.total(), presses);
        }
    }

    void fewPressesAreFoundAndProvenAtAnyNullity()
    {
        Random random(4);
        for (const int side : {79, 159, 639}) {
            const Rules rules = Rules::classic({side, side});
            Board presses = rules.darkBoard();
            for (const int row : {0, side - 1, 3, 20, side / 2, side - 9})
                presses.set({row, random.below(side)}, 1);
            const Answer answer =
                shortestOf(ExactSolver(rules), rules.afterPresses(rules.darkBoard(), presses));
            QVERIFY(answer.minimal);
            QCOMPARE(answer.presses, presses);
        }
    }

    void aLongSearchImprovesReportsAndStops()
    {
        for (const int side : {79, 123}) {
            const Puzzle lit = Puzzle::classic(Rules::classic({side, side}).litBoard());
            const ExactSolver solver(lit.rules);
            Random random(5);
            Answer first = solver.solve(lit.initial, lit.goal.board());
            first.presses =
                solver.withQuietPattern(first.presses, std::int64_t(random.next() >> 8));

            std::vector<std::pair<double, Board>> reports;
            const Answer answer = solver.shortened(
                first, [&] { return reports.size() >= 2; },
                [&](double done, const auto &best) { reports.emplace_back(done, best()); });
            QVERIFY(!answer.minimal && solves(answer.presses, lit)
                    && answer.presses.total() < first.presses.total());
            QVERIFY(reports.front().first < reports.back().first && reports.back().first < 1);
            QVERIFY(solves(reports.back().second, lit));
        }
    }
};

LIGHTSOUT_TEST(TestClassicSolver)
#include "tst_classic_solver.moc"
