#include "core/game/route.h"

#include "core/solve/plan.h"

namespace lightsout {
namespace {

/// Up to here every solution is looked at, so that no tie is missed.
constexpr std::int64_t maxListedSolutions = 1024;
/// The time for each position. After it, the best solution found is used.
constexpr std::chrono::seconds searchTimeOfPosition{2};

/// Among the solutions as short as this one, one that keeps the game within its allowance.
std::optional<Board> shortestThatFits(const Game &game, const Answer &shortest,
                                      const ExactSolver &solver)
{
    const std::int64_t count = shortest.solutions.capped();
    const Puzzle puzzle = game.remainingPuzzle();
    for (std::int64_t number = 0; number < (count <= maxListedSolutions ? count : 1); ++number) {
        Board presses = numberedSolution(solver, puzzle, shortest.presses, number);
        if (presses.total() == shortest.length() && game.allows(presses))
            return presses;
    }
    return std::nullopt;
}

} // namespace

Route findRoute(Game game, const ExactSolver &solver, const StopCheck &shouldStop)
{

    for (int undos = 0;; ++undos) {
        throwIfStopped(shouldStop);
        if (game.isWithinAllowance()) {
            const Answer answer = solvePuzzle(solver, game.remainingPuzzle(),
                                              stopAfter(searchTimeOfPosition, shouldStop));
            if (const auto presses = shortestThatFits(game, answer, solver))
                return {undos, *presses};
        }
        game.moveTo(game.cursor() - 1);
    }
}

} // namespace lightsout
