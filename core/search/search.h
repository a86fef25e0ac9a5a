#pragma once

#include "core/base/stop_check.h"
#include "core/board/board.h"
#include "core/board/press.h"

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

/// How hard a search for an order of presses tries.
enum class Effort {
    /// A small, fixed amount of work.
    Quick,
    /// Until the result is proven, the search is stopped, or it has nothing left to try.
    Full,
};

struct OrderResult
{
    std::optional<std::vector<Press>> order;
    /// No order is shorter; or, without an order, there is none.
    bool proven = false;
};

} // namespace lightsout
