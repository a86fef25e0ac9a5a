#pragma once

#include "core/solve/exact_solver.h"

namespace lightsout {

// The entrance for solving a whole puzzle, whatever its goal and its order of presses. The solver
// must be that of the puzzle's rules.

/// Quickly gives some plan, or the proof that there is none. For ordered presses it may leave the
/// answer undecided.
Answer anyPlan(const ExactSolver &solver, const Puzzle &puzzle);

/// Goes on from anyPlan()'s answer to a plan with the fewest presses, or to the best found.
Answer fewestPressesPlan(const ExactSolver &solver, const Puzzle &puzzle, Answer first,
                         const StopCheck &shouldStop = {}, const SearchWatcher &watcher = {});

/// The same, and among those plans one with the fewest steps.
Answer shortestPlan(const ExactSolver &solver, const Puzzle &puzzle, Answer first,
                    const StopCheck &shouldStop = {}, const SearchWatcher &watcher = {});

inline Answer solvePuzzle(const ExactSolver &solver, const Puzzle &puzzle,
                          const StopCheck &shouldStop = {})
{
    return shortestPlan(solver, puzzle, anyPlan(solver, puzzle), shouldStop);
}

/// One of the puzzle's solutions, without regard to order. Number 0 is `first`, and those that
/// reach the same goal come before the others.
Board numberedSolution(const ExactSolver &solver, const Puzzle &puzzle, const Board &first,
                       std::int64_t number);

} // namespace lightsout
