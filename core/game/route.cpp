#include "core/game/route.h"

#include "core/solve/exact_solver.h"

#include <bit>

namespace lightsout {
namespace {

/// Up to here every solution is looked at, so that no tie is missed.
constexpr int maxListedNullity = 10;

/// Among the solutions as short as this one, one that keeps the game within its allowance.
std::optional<Board> shortestThatFits(const Game &game, Board presses,
                                      const std::vector<Board> &quietPatterns)
{
    const std::int64_t length = presses.total();
    for (unsigned step = 1;; ++step) {
        if (presses.total() == length && game.allows(presses))
            return presses;
        const std::size_t next = std::countr_zero(step);
        if (next >= quietPatterns.size())
            return std::nullopt;
        presses += quietPatterns[next];
    }
}

} // namespace

Route findRoute(Game game, const StopCheck &shouldStop)
{
    const ExactSolver solver(game.rules());
    const std::vector<Board> quietPatterns =
        solver.nullity() <= maxListedNullity ? solver.quietPatterns() : std::vector<Board>();
    for (int undos = 0;; ++undos) {
        if (game.isWithinAllowance()) {
            const Answer answer =
                solver.shortened(solver.solve(game.lights(), game.puzzle().final), shouldStop);
            if (const auto presses = shortestThatFits(game, answer.presses, quietPatterns))
                return {undos, *presses};
        }
        game.moveTo(game.cursor() - 1);
    }
}

} // namespace lightsout
