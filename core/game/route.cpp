#include "core/game/route.h"

namespace lightsout {
namespace {

/// Up to here every solution is looked at, so that no tie is missed.
constexpr std::int64_t maxListedSolutions = 1024;
/// The time for each position. After it, the best solution found is used.
constexpr std::chrono::seconds searchTimeOfPosition{2};

/// Among the solutions as short as this one, one that keeps the game within its allowance.
std::optional<Board> shortestThatFits(const Game &game, const Board &shortest,
                                      const ExactSolver &solver)
{
    const std::int64_t count = solver.quietPatternCount().capped();
    for (std::int64_t number = 0; number < (count <= maxListedSolutions ? count : 1); ++number) {
        Board presses = solver.withQuietPattern(shortest, number);
        if (presses.total() == shortest.total() && game.allows(presses))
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
            const Answer answer = solver.shortened(solver.solve(game.lights(), game.puzzle().final),
                                                   stopAfter(searchTimeOfPosition, shouldStop));
            if (const auto presses = shortestThatFits(game, answer.presses, solver))
                return {undos, *presses};
        }
        game.moveTo(game.cursor() - 1);
    }
}

} // namespace lightsout
