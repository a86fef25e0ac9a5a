#pragma once

#include "core/board/puzzle.h"
#include "core/search/search.h"

namespace lightsout {

/// Looks for the shortest order of presses that wins a lit-only or alternating puzzle without dial
/// rules. The puzzle must not be at its goal. README.md explains the method.
struct OrderSearch
{
    const Puzzle &puzzle;
    /// Sets of presses that would win if any order were allowed.
    std::vector<Board> solutions;
    bool hasAllSolutions = false;
    /// No set of presses that wins is smaller.
    int atLeast = 1;
    Effort effort = Effort::Full;

    OrderResult run(const StopCheck &shouldStop) const;
};

} // namespace lightsout
