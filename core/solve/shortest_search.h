#pragma once

#include "core/board/board.h"
#include "core/solve/stop_check.h"

#include <vector>

namespace lightsout {

struct SearchResult
{
    Board presses;
    /// False if the search was stopped: the presses are then the best found.
    bool proven = false;
};

/// The fewest presses among the solution plus any sum of the quiet patterns, which must be
/// independent. Exact for any two-state rules, and fast for the classic ones.
SearchResult findShortest(const Board &solution, const std::vector<Board> &quietPatterns,
                          const StopCheck &shouldStop);

} // namespace lightsout
