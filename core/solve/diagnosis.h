#pragma once

#include "core/solve/repair.h"

namespace lightsout {

/// What may have been copied wrong, where a puzzle from elsewhere turns out to be impossible.
struct Diagnosis
{
    /// The lights of which any one, in another state, makes it solvable.
    Board suspects;
    /// If no single light does: a change of several.
    std::optional<Repair> repair;
    /// The same lights with each of the usual goals that they can reach.
    std::vector<Puzzle> otherGoals;
};

/// The solver must be that of the puzzle's rules. May throw Stopped.
Diagnosis diagnose(const ExactSolver &solver, const Puzzle &puzzle,
                   const StopCheck &shouldStop = {});

} // namespace lightsout
