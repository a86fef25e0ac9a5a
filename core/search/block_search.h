#pragma once

#include "core/search/block_plan.h"
#include "core/search/search.h"

namespace lightsout {

/// Finds the shortest solution under any rules, in a time that depends on the plans alone.
SearchResult searchBlocks(const std::vector<BlockPlan> &plans, const Board &solution,
                          const StopCheck &shouldStop, const SearchWatcher &watcher = {});

} // namespace lightsout
