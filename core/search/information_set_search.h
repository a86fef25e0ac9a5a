#pragma once

#include "core/algebra/echelon.h"
#include "core/algebra/quiet_patterns.h"
#include "core/search/search.h"

namespace lightsout {

/// Finds the shortest solution under any rules. The shorter that solution is, the sooner it is
/// found and proven.
class InformationSetSearch
{
public:
    InformationSetSearch() = default;
    /// May throw Stopped.
    InformationSetSearch(const QuietPatterns &patterns, bool bothWays,
                         const StopCheck &shouldStop = {});

    /// The fewest presses among the solution plus any quiet pattern.
    SearchResult run(const Board &solution, const StopCheck &shouldStop,
                     const SearchWatcher &watcher = {}) const;
    /// Among the solutions as short as this shortest one, that with the fewest different buttons,
    /// or the best found.
    Board withFewestButtons(const Board &shortest, const StopCheck &shouldStop) const;

private:
    bool m_bothWays = false;
    /// Each is an echelon basis of the quiet patterns. No two sets have a pivot in the same cell.
    std::vector<std::vector<Echelon::Row>> m_sets;
    /// The cells that are in no quiet pattern.
    std::vector<int> m_fixedCells;
    std::int64_t m_solutionCount = 1;
};

} // namespace lightsout
