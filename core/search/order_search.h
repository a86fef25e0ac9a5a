#pragma once

#include "core/base/stop_check.h"
#include "core/board/puzzle.h"

namespace lightsout {

struct OrderResult
{
    std::optional<std::vector<Cell>> order;
    /// No order is shorter; or, without an order, there is none.
    bool proven = false;
};

/// Looks for the shortest order of presses that wins a lit-only or alternating puzzle. The puzzle
/// must not be at its goal. README.md explains the method.
struct OrderSearch
{
    enum class Effort {
        /// A small, fixed amount of work.
        Quick,
        /// Until the result is proven, the search is stopped, or it has nothing left to try.
        Full,
    };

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
