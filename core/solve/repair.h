#pragma once

#include "core/solve/exact_solver.h"

namespace lightsout {

/// A change to the initial board that makes an impossible puzzle solvable.
struct Repair
{
    /// What to add to each light.
    Board change;
    /// True only when it is proven that no repair changes fewer lights.
    bool minimal = false;
};

/// For an impossible puzzle. With two states and a nullity of at most 16, the repair is always the
/// smallest. Otherwise the search has a fixed amount of work to spend, and may end with a larger
/// one.
Repair findRepair(const ExactSolver &solver, const Board &initial, const Board &final,
                  const StopCheck &shouldStop = {});

/// The smallest over the puzzle's goals. It takes no account of an order of presses.
Repair findRepair(const ExactSolver &solver, const Puzzle &puzzle,
                  const StopCheck &shouldStop = {});

} // namespace lightsout
