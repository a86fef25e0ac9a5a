#pragma once

#include "core/solve/exact_solver.h"

namespace lightsout {

/// What can be said quickly about the most presses that any board needs.
struct ParLimit
{
    /// No board needs more.
    int atMost = 0;
    /// Some board needs exactly that many.
    bool exact = false;
    /// The buttons that are in some quiet pattern.
    int coveredButtons = 0;
};

/// The solver must count every possible button, as the generator's does.
ParLimit parLimitOf(const ExactSolver &solver);

/// The most presses that any board needs to reach the goal, by a
/// breadth-first search. Empty if there are too many solvable boards for that.
std::optional<int> hardestOfFewBoards(const ExactSolver &solver, const Goal &goal);

} // namespace lightsout
