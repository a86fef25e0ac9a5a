#pragma once

#include "core/board/board.h"
#include "core/search/score_lister.h"
#include "core/search/search.h"

#include <array>

namespace lightsout {

/// The buttons of a two-state solution, in four classes by the parity of their row and column.
struct Tallies
{
    static constexpr int maxPatterns = 64;

    /// Even-even, odd-odd, and then the other two.
    std::array<std::vector<Tally>, 4> classes;

    /// Of a solution and up to 64 independent quiet patterns.
    static Tallies of(const Board &solution, std::span<const Board> patterns);

    void add(Cell cell, Tally tally)
    {
        if (tally.signature != 0 && tally.lead != 0)
            classes[(cell.row + cell.column) % 2 * 2 + cell.row % 2].push_back(tally);
    }
};

/// Finds the quiet patterns that make the solution shortest, and gives what `solutionWith` makes of
/// them. It is exact for any two-state rules, fast for the classic ones, and uses every core. Of
/// equally short solutions it always gives the same.
SearchResult findBestPatterns(const Tallies &tallies, int patternCount, const StopCheck &shouldStop,
                              const SearchWatcher &watcher,
                              const std::function<Board(PatternSet)> &solutionWith);

/// The presses plus the chosen ones of these patterns.
Board withPatterns(Board presses, std::span<const Board> patterns, PatternSet chosen);

} // namespace lightsout
