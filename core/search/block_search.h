#pragma once

#include "core/search/block_plan.h"
#include "core/search/search.h"

namespace lightsout {

/// Finds the shortest solution under any rules, in a time that depends on the plans alone. It gives
/// up at once on a board that can need too many presses for its counters.
SearchResult searchBlocks(const std::vector<BlockPlan> &plans, const Board &solution, bool bothWays,
                          const StopCheck &shouldStop, const SearchWatcher &watcher = {});

} // namespace lightsout
