#include "core/game/generator.h"
#include "core/game/review.h"
#include "core/game/route.h"
#include "core/levels/progress.h"
#include "core/solve/exact_solver.h"
#include "tests/support/boards.h"
#include "tests/support/brute_force.h"
#include "tests/support/test_program.h"

#include <QTest>

using namespace lightsout;
using namespace lightsout::test;

namespace {

Game played(Game game, const std::vector<Cell> &moves)
{
    for (const Cell button : moves)
        game.press(button);
    return game;
}

Game wandering(const Rules &rules, int moves, Random &random)
{
    Game game(randomPuzzle(rules, rules.darkBoard(), random));
    for (; moves > 0; --moves)
        game.press(rules.size.cellAt(random.below(int(rules.size.cellCount()))));
    return game;
}

/// By playing every set of presses of the shortest length.
bool someShortestSolutionPasses(const Game &game, const BruteForce &truth)
{
    for (unsigned bits = 0; bits < truth.fewest.size(); ++bits) {
        if (std::popcount(bits) != truth.fewestFor(game.lights()))
            continue;
        const Game end = played(game, truth.boardOf(bits).litCells());
        if (end.isAtGoal() && end.isWithinAllowance())
            return true;
    }
    return false;
}

} // namespace

class TestMoveRecord : public QObject
{
    Q_OBJECT

private slots:
    void pairsThePressesThatCancel()
    {
        const Cell a{0, 0};
        const Cell b{1, 1};
        Game game = played(Game(puzzle("000/000")), {a, b, a, a, b, a, a});
        using Partners = std::vector<std::optional<int>>;
        QCOMPARE(cancellingPartners(game), (Partners{2, 4, 0, 5, 1, 3, {}}));
        QCOMPARE(movesWithoutRepeats(game), std::vector<Press>{a});
        QCOMPARE(repeatedButtons(game), (std::map<Cell, int>{{a, 5}, {b, 2}}));
        QCOMPARE(game.repeats(), 3);

        game.moveTo(4);
        QCOMPARE(game.repeats(), 1);
        QCOMPARE(movesWithoutRepeats(game), (std::vector<Press>{b, a}));

        const Rules three{.size = {2, 2}, .states = 3};
        game = played(Game({three, three.litBoard(), three.darkBoard()}), {a, a, b, a});
        QCOMPARE(cancellingPartners(game), (Partners{3, 3, {}, 0}));
        QCOMPARE(game.repeats(), 1);
    }

    void starsFollowParHelpAndUndo()
    {
        Game level(puzzle("110/100/000"), {Origin::Kind::Level, "a", 1});
        level.setAllowance(1);
        QCOMPARE(starsFor(level), 0);
        Game best = played(level, {{0, 0}});
        QCOMPARE(starsFor(best), 3);
        QCOMPARE(starsFor(played(level, {{1, 1}, {1, 1}, {0, 0}})), 2);
        QCOMPARE(starsFor(played(level, {{1, 1}, {1, 1}, {1, 1}, {1, 1}, {0, 0}})), 0);
        best.markUndone();
        QCOMPARE(starsFor(best), 2);
        best.markAssisted();
        QCOMPARE(starsFor(best), 1);
    }

    void theReviewAgreesWithBruteForce()
    {
        Random random(1);
        for (const Size size : {Size{4, 4}, {3, 2}, {5, 3}}) {
            const Rules rules = Rules::classic(size);
            const BruteForce truth(rules);
            const ExactSolver solver(rules);
            for (int round = 0; round < 20; ++round) {
                Game game = wandering(rules, random.below(12), random);
                game =
                    played(game, solver.solve(game.lights(), rules.darkBoard()).presses.litCells());
                const Review review = *reviewGame(game, ExactSolver(game.rules()));

                QVERIFY(solves(review.shortest, game.puzzle()));
                QCOMPARE(review.shortest.total(), truth.fewestFor(game.puzzle().initial));
                QCOMPARE(review.shortest + review.quietPattern, game.pressed());
                QCOMPARE(review.quietPattern.isDark(),
                         game.pressed().total() == review.shortest.total());
                QCOMPARE(std::ssize(review.distanceChanges), game.cursor());
                while (game.cursor() > 0) {
                    const int after = truth.fewestFor(game.lights());
                    game.moveTo(game.cursor() - 1);
                    QCOMPARE(review.distanceChanges[game.cursor()],
                             after - truth.fewestFor(game.lights()));
                }
            }
        }
    }

    void aRouteUndoesNoMoreThanItMust()
    {
        Random random(2);
        const Rules rules = Rules::classic({5, 2});
        const BruteForce truth(rules);
        int withUndos = 0;
        for (int round = 0; round < 60; ++round) {
            Game game = wandering(rules, random.below(8), random);
            game.setAllowance(random.below(3));
            const Route route = findRoute(game, ExactSolver(game.rules()));
            for (int undos = 0; undos < route.undos; ++undos) {
                QVERIFY(!someShortestSolutionPasses(game, truth));
                game.moveTo(game.cursor() - 1);
            }
            QCOMPARE(route.presses.total(), truth.fewestFor(game.lights()));
            QVERIFY(played(game, route.presses.litCells()).isPassed());
            withUndos += route.undos > 0 ? 1 : 0;
        }
        QVERIFY(withUndos > 10);
    }

    void aStreakLivesUntilADayIsMissed()
    {
        Progress progress;
        for (const char *day :
             {"2026-12-01", "2026-12-02", "2026-12-03", "2026-12-31", "2027-01-01"})
            progress.dailies[day] = {1};
        QCOMPARE(progress.streak({2027, 1, 1}), 2);
        QCOMPARE(progress.streak({2027, 1, 2}), 2);
        QCOMPARE(progress.streak({2027, 1, 3}), 0);
        QCOMPARE(progress.longestStreak(), 3);
    }
};

LIGHTSOUT_TEST(TestMoveRecord)
#include "tst_move_record.moc"
