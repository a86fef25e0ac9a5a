#pragma once

#include "core/base/stop_check.h"
#include "core/board/board.h"

namespace lightsout {

/// Told often how far a search has come, from 0 to 1, and given a way to make the best solution so
/// far. Like a StopCheck it may be called on any thread, but never on two at once.
using SearchWatcher = std::function<void(double done, const std::function<Board()> &best)>;

struct SearchResult
{
    Board presses;
    /// False if the search was stopped or gave up: the presses are then the best found.
    bool proven = false;
};

} // namespace lightsout
