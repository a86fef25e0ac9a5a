#include "core/levels/catalogue.h"
#include "core/levels/daily.h"
#include "core/solve/exact_solver.h"
#include "core/solve/plan.h"
#include "tests/support/any_puzzle.h"
#include "tests/support/boards.h"
#include "tests/support/exhaustive.h"
#include "tests/support/test_program.h"

#include <QSet>
#include <QTest>

#include <algorithm>

using namespace lightsout;
using namespace lightsout::test;

namespace {

/// The board under all eight rotations and reflections, itself first.
std::vector<Board> images(Board board)
{
    std::vector<Board> all;
    for (int i = 0; i < 8; ++i) {
        all.push_back(board);
        const Size size = board.size();
        const bool transpose = i % 2 == 0;
        Board next(transpose ? Size{size.height, size.width} : size);
        for (const Cell cell : board.litCells())
            next.set(transpose ? Cell{cell.column, cell.row}
                               : Cell{cell.row, size.width - 1 - cell.column},
                     1);
        board = next;
    }
    return all;
}

/// Two levels are the same task if the same lights have to change.
Board taskOf(const Level &level)
{
    return level.puzzle.goal.board() - level.puzzle.initial;
}

/// A breadth-first search over positions, which shares nothing with the solvers.
bool hasOrderWithin(const Puzzle &puzzle, int presses)
{
    std::set<std::vector<Cell>> seen;
    std::vector<Board> positions{puzzle.initial};
    for (; presses > 0; --presses) {
        for (const Board &position : std::exchange(positions, {})) {
            for (const Cell button : position.litCells()) {
                Board next = position;
                puzzle.rules.press(next, button);
                if (puzzle.isGoal(next))
                    return true;
                if (seen.insert(next.litCells()).second)
                    positions.push_back(next);
            }
        }
    }
    return false;
}

bool hasShorterSolution(const Level &level)
{
    const Puzzle &puzzle = level.puzzle;
    if (puzzle.rules.hasDialRules())
        return fewestByPositions(puzzle) < level.par;
    Rules unlocked = puzzle.rules;
    unlocked.locked.clear();
    // Locks never make a solution shorter.
    if (unlocked.isClassic() && fewestOverAllTopRows(Puzzle::classic(taskOf(level))) >= level.par)
        return false;
    const bool withoutOrder = std::ranges::any_of(puzzle.goals(), [&](const Board &goal) {
        return isSolvableWithin({puzzle.rules, puzzle.initial, goal}, level.par - 1);
    });
    return withoutOrder && (!puzzle.rules.isOrdered() || hasOrderWithin(puzzle, level.par - 1));
}

} // namespace

class TestLevels : public QObject
{
    Q_OBJECT

private slots:
    void everyParIsProvenTwice()
    {
        for (const Level &level : allLevels()) {
            const Answer answer = solvePuzzle(ExactSolver(level.puzzle.rules), level.puzzle);
            QVERIFY2(answer.minimal && answer.length() == level.par, qPrintable(level.id));
            Game game = level.newGame();
            for (const Press press : answer.sequence())
                game.press(press);
            QVERIFY2(game.isPassed(), qPrintable(level.id));
            QVERIFY2(!hasShorterSolution(level), qPrintable(level.id));
        }
    }

    void aNewShapeOrRuleStartsWithOnePressAndATip()
    {
        for (const char *chapter :
             {"hexagons", "dials", "levers", "networks", "cube", "locks", "lit-only", "sliders"}) {
            const std::span levels = catalogue()->levelsOf(chapter);
            QVERIFY2(levels.front().par == 1 && !levels.front().tip.isEmpty(), chapter);
        }
    }

    void everyShapedDailyHasItsPar()
    {
        std::set<std::pair<Shape, int>> kinds;
        for (int day = 0; day < 70; ++day) {
            const Game daily = dailyGame(QDate(2027, 3, 1).addDays(day), DailyKind::Shaped);
            QCOMPARE_GE(daily.origin().par, 4);
            QVERIFY(isSolvableWithin(daily.puzzle(), daily.origin().par)
                    && !isSolvableWithin(daily.puzzle(), daily.origin().par - 1));
            kinds.emplace(daily.rules().shape, daily.rules().size.width);
        }
        QCOMPARE(kinds.size(), 7);
    }

    void noLevelRepeatsAnother()
    {
        QCOMPARE(std::ranges::count(images(board("110/000")), board("10/10/00")), 1);
        QCOMPARE(std::ranges::count(images(board("110/000")), board("000/011")), 1);

        QList<Board> seen;
        QSet<QString> ids;
        for (const Level &level : allLevels()) {
            QVERIFY2(!ids.contains(level.id), qPrintable(level.id));
            ids << level.id;
            if (!level.puzzle.rules.isClassic())
                continue;
            QVERIFY2(!seen.contains(taskOf(level)), qPrintable(level.id));
            for (const Board &image : images(taskOf(level)))
                seen << image;
        }
    }

    void theSearchThatChecksOtherRulesFindsAPar()
    {
        const Level *level = findLevel("third-state-05");
        QVERIFY(isSolvableWithin(level->puzzle, level->par));
        const Level *fuse = findLevel("lit-only-06");
        QVERIFY(hasOrderWithin(fuse->puzzle, fuse->par));
    }

    void theyRiseFromOnePressToTheHardest()
    {
        std::vector<Level> levels = allLevels();
        std::erase_if(levels, [](const Level &level) { return !level.puzzle.rules.isClassic(); });
        const auto count = [&](auto wanted) { return std::ranges::count_if(levels, wanted); };
        QVERIFY(levels.size() >= 100);
        QCOMPARE(levels.front().par, 1);
        QVERIFY(
            count([](const Level &l) { return l.par == 15 && l.puzzle.rules.size == Size{5, 5}; })
            > 0);
        QVERIFY(count([](const Level &l) { return l.puzzle.rules.size != Size{5, 5}; }) >= 24);
        QVERIFY(count([](const Level &l) { return !l.puzzle.goal.board().isDark(); }) >= 12);
        QVERIFY(count([](const Level &l) {
                    return std::ranges::count(images(taskOf(l)), taskOf(l)) > 1;
                })
                >= 90);

        QCOMPARE(levels.back().allowance, 0);
    }

    void thePathTeachesWithoutALimitAndThenGetsStrict()
    {
        QVERIFY(std::ranges::is_sorted(catalogue()->chapters(), {}, &Chapter::track));
        std::map<Track, std::vector<int>> allowances;
        for (const Chapter &chapter : catalogue()->chapters()) {
            const std::optional<int> allowance =
                catalogue()->levelsOf(chapter.id).front().allowance;
            QVERIFY2(chapter.track != Track::Path
                         || chapter.teaches.empty() == allowance.has_value(),
                     qPrintable(chapter.id));
            if (allowance)
                allowances[chapter.track].push_back(*allowance);
        }
        QCOMPARE(allowances.size(), 3);
        for (const auto &[track, ofTrack] : allowances)
            QVERIFY(std::ranges::is_sorted(ofTrack, std::greater{}));
    }
};

LIGHTSOUT_TEST(TestLevels)
#include "tst_levels.moc"
