#pragma once

#include "core/board/puzzle.h"
#include "core/search/search.h"

namespace lightsout {

/// Searches the positions of a puzzle under any rules for the fewest presses, and among those for
/// the fewest steps. The puzzle must not be at its goal. README.md explains the method.
struct StepSearch
{
    const Puzzle &puzzle;
    /// No plan has fewer presses.
    int atLeast = 1;
    Effort effort = Effort::Full;
    /// A full search stops when its positions take this much. Growing its tables takes up to as
    /// much again for a moment.
    std::size_t mostBytes = std::size_t{160} << 20;

    /// A quick search counts as proven only if its steps are the fewest too.
    OrderResult run(const StopCheck &shouldStop) const;
};

} // namespace lightsout
