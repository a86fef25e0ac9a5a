#pragma once

#include "core/search/split_search.h"
#include "core/solve/method.h"

namespace lightsout {

/// Under classic rules, all the quiet patterns of a board repeat one tile at its top left, in
/// mirror images between empty rows and columns. The tile says which of up to 64 basic patterns
/// hold each cell, and keeps the work on a large board to the size of a small one.
class QuietTile
{
public:
    /// The most cells that a tile is listed with.
    static constexpr std::int64_t maxCells = 1'100'000;

    QuietTile(const std::vector<Board> &basicTopRows, Size size);

    /// Empty if it was stopped, or the tile is too large.
    std::optional<Tallies> talliesOf(const Board &solution, const StopCheck &shouldStop) const;
    /// `rest` is the last row that chasing the task leaves.
    LightShifts shiftsFor(const Board &rest) const;

private:
    /// Calls `visit` with the signatures of each row of the tile, while that returns true. Returns
    /// whether it came to the end.
    template <typename Visit>
    bool forEachRow(Visit visit) const;

    Size m_boardSize;
    int m_patternCount;
    /// For the whole width of the board.
    std::vector<PatternSet> m_topRow;
    int m_width = 0;
};

} // namespace lightsout
