#pragma once

#include "core/game/game.h"
#include "core/solve/exact_solver.h"

namespace lightsout {

/// A won game, set against the best that was possible.
struct Review
{
    /// For each move, how it changed the fewest presses still needed: from -1 to one less than
    /// the states.
    std::vector<int> distanceChanges;
    /// The player's own presses, if no solution is shorter.
    Board shortest;
    /// What separates the player's presses from the shortest. Dark if nothing does.
    Board quietPattern;
};

/// Empty if it was stopped, or could not prove a length in time.
std::optional<Review> reviewGame(const Game &game, const ExactSolver &solver,
                                 const StopCheck &shouldStop = {});

} // namespace lightsout
