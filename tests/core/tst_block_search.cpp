#include "core/base/cpu_dispatch.h"
#include "core/board/presets.h"
#include "core/game/generator.h"
#include "core/search/block_search.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QScopeGuard>
#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

std::vector<BlockPlan> plansOf(const ExactSolver &solver)
{
    return planBlocks({solver.basicQuietPatterns(), solver.quietPatternCount()});
}

/// Tries every quiet pattern.
int fewestByWalking(ModVector presses, std::span<const ModVector> basis,
                    std::span<const int> orders)
{
    if (basis.empty())
        return presses.total();
    int fewest = INT_MAX;
    for (int times = 0; times < orders.front(); ++times) {
        fewest = std::min(fewest, fewestByWalking(presses, basis.subspan(1), orders.subspan(1)));
        presses.addMultiple(basis.front(), 1);
    }
    return fewest;
}

void checkAgainstWalking(const ExactSolver &solver, const std::vector<BlockPlan> &plans,
                         Random &random)
{
    const Rules &rules = solver.rules();
    Board presses = rules.darkBoard();
    for (const Cell button : rules.buttons())
        presses.set(button, random.below(rules.states));
    const std::vector<Board> basis = solver.basicQuietPatterns();
    const int fewest =
        fewestByWalking(ModVector(presses), std::vector<ModVector>(basis.begin(), basis.end()),
                        solver.quietPatternCount().factors);
    const auto restore = qScopeGuard([] { wideInstructionsAllowed = true; });
    for (const bool wide : {true, false}) {
        wideInstructionsAllowed = wide;
        const SearchResult result = searchBlocks(plans, presses, false, {});
        QVERIFY(result.proven);
        QCOMPARE(result.presses.total(), fewest);
        QCOMPARE(rules.afterPresses(rules.darkBoard(), result.presses),
                 rules.afterPresses(rules.darkBoard(), presses));
    }
}

} // namespace

class TestBlockSearch : public QObject
{
    Q_OBJECT

private slots:
    void agreesWithWalkingUnderTheNamedPatterns()
    {
        Random random(1);
        std::array<int, 4> seen{};
        for (const auto &[name, rules] : sweptRules(8)) {
            const ExactSolver solver(rules);
            if (solver.nullity() == 0 || solver.quietPatternCount().capped() > 70'000)
                continue;
            const std::vector<BlockPlan> plans = plansOf(solver);
            checkAgainstWalking(solver, plans, random);
            QVERIFY2(!QTest::currentTestFailed(), qPrintable(name));
            seen[0] += int(plans.size() > 1);
            seen[1] += int(!plans.back().stepped.empty());
            seen[2] += int(!plans.back().chain.front().own.empty());
            seen[3] += int(!plans.back().chain.front().links.empty());
        }
        // Independent groups, steps, blocks and links have all been used.
        QVERIFY(std::ranges::min(seen) > 0);
    }

    void agreesWithWalkingUnderRandomRules()
    {
        Random random(2);
        for (int checked = 0; checked < 300;) {
            const ExactSolver solver(randomRules({2 + random.below(5), 1 + random.below(5)},
                                                 2 + random.below(9), random));
            if (solver.nullity() == 0 || solver.quietPatternCount().capped() > 20'000)
                continue;
            checkAgainstWalking(solver, plansOf(solver), random);
            ++checked;
        }
    }

    /// With row and column, and a side of one more than the states, the quiet patterns add a[i] +
    /// b[j] to each button, where all of a and b sum to 0.
    void agreesWithAFormulaWhereLinksAndStepsMeet()
    {
        constexpr int side = 7;
        constexpr int states = 6;
        const ExactSolver solver({.size = {side, side}, .states = states, .reach = RowAndColumn{}});
        Random random(3);
        Board presses = solver.rules().darkBoard();
        for (const Cell cell : presses.size().cells())
            presses.set(cell, random.below(states));
        std::array<std::array<int, side>, side> given{};
        for (const Cell cell : presses.size().cells())
            given[cell.row][cell.column] = presses.at(cell);

        int fewest = INT_MAX;
        for (int number = 0; number < 6 * 6 * 6 * 6 * 6 * 6; ++number) {
            std::array<int, side> b{};
            int sum = 0;
            for (int column = 1, rest = number; column < side; ++column, rest /= states)
                sum += b[column] = rest % states;
            std::array<std::array<int, states>, side + 1> bySum{};
            for (auto &ofRow : bySum)
                ofRow.fill(1000);
            bySum[0][sum % states] = 0;
            for (int row = 0; row < side; ++row) {
                const int *inRow = given[row].data();
                for (int a = 0; a < states; ++a) {
                    int cost = 0;
                    for (int column = 0; column < side; ++column)
                        cost += (inRow[column] + a + b[column]) % states;
                    for (int before = 0; before < states; ++before) {
                        if (int &after = bySum[row + 1][(before + a) % states];
                            bySum[row][before] + cost < after)
                            after = bySum[row][before] + cost;
                    }
                }
            }
            fewest = std::min(fewest, bySum[side][0]);
        }
        const Answer answer = solver.shortened({.solvable = true, .presses = presses});
        QVERIFY(answer.minimal);
        QCOMPARE(answer.length(), fewest);
    }

    void aStoppedSearchIsNotProvenButStillSolves()
    {
        const Rules rules{
            .size = {12, 12}, .states = 6, .wrap = true, .reach = *reachFromText("square")};
        const ExactSolver solver(rules);
        Random random(4);
        const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
        const Answer answer = solver.shortened(solver.solve(puzzle.initial, puzzle.goal.board()),
                                               stopAfterChecks(20));
        QVERIFY(!answer.minimal);
        QCOMPARE(rules.afterPresses(puzzle.initial, answer.presses), puzzle.goal.board());
    }

    void theGradesRiseWhereProofsWereSlow()
    {
        const Reach square = *reachFromText("square");
        const std::vector<Rules> all{{.size = {5, 5}, .states = 4, .reach = square},
// Under the sanitizers these would take minutes.
#ifdef NDEBUG
                                     {.size = {8, 8}, .states = 3, .reach = square},
                                     {.size = {6, 6}, .states = 3, .wrap = true, .reach = square},
                                     {.size = {7, 7}, .states = 3, .reach = RowAndColumn{}}
#endif
        };
        for (const Rules &rules : all) {
            const Generator generator(rules);
            const ExactSolver solver(rules);
            int lower = 0;
            for (const Grade grade : {Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert}) {
                const GeneratedPuzzle made = *generator.generate(grade, 1);
                QCOMPARE_GT(made.par, lower);
                lower = made.par;
                QCOMPARE(
                    solver.shortened(solver.solve(made.puzzle.initial, made.puzzle.goal.board()))
                        .length(),
                    made.par);
            }
        }
    }

    void aParThatNoBoardHasIsRefusedWithoutASearch()
    {
        const Generator generator(
            Rules{.size = {3, 3}, .wrap = true, .reach = *reachFromText("square")});
        QCOMPARE(generator.generate(2, 1).error().kind, Error::Kind::ParImpossible);
        QCOMPARE(generator.generate(Grade::Expert, 1)->par, 1);
        QCOMPARE(Generator(Rules{.size = {5, 5}, .reach = RowAndColumn{}}).parLimit(), 8);
    }
};

LIGHTSOUT_TEST(TestBlockSearch)
#include "tst_block_search.moc"
