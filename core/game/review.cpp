#include "core/game/review.h"

namespace lightsout {

std::optional<Review> reviewGame(const Game &game, const ExactSolver &solver,
                                 const StopCheck &shouldStop)
{

    const auto shorten = [&](const Board &presses) {
        return solver.shortened({.solvable = true, .presses = presses},
                                stopAfter(defaultSearchTime, shouldStop));
    };

    const int moves = game.cursor();
    Answer toGo = shorten(game.pressed());
    Review review{.shortest = toGo.presses, .quietPattern = game.pressed() - toGo.presses};
    for (int move = 0; move < moves && toGo.minimal; ++move) {
        if (shouldStop && shouldStop())
            return std::nullopt;
        const std::int64_t before = toGo.presses.total();
        toGo.presses.add(game.moves()[move], -1);
        // A press from a shortest solution leaves a shortest one, with no need to search.
        if (toGo.presses.total() > before)
            toGo = shorten(toGo.presses);
        review.distanceChanges.push_back(int(toGo.presses.total() - before));
    }
    return toGo.minimal ? std::optional(review) : std::nullopt;
}

} // namespace lightsout
