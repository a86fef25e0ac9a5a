#pragma once

#include "core/game/game.h"
#include "core/solve/exact_solver.h"

namespace lightsout {

/// A way to finish within the allowance: undo some moves, then follow a shortest solution.
struct Route
{
    int undos = 0;
    Board presses;
};

/// The route with the fewest undos. The puzzle must be solvable, and then there always is one:
/// from the start, a shortest solution repeats nothing. May throw Stopped.
Route findRoute(Game game, const ExactSolver &solver, const StopCheck &shouldStop = {});

} // namespace lightsout
