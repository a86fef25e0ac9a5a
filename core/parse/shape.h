#pragma once

#include "core/board/shapes.h"
#include "core/parse/cells.h"

namespace lightsout::parse {

// The second stage of reading a board: from rows to a rectangle. All of these throw a Refusal.

/// Keeps the rows of one board among several, counted from 0.
void keepBoard(Rows &rows, int index);

/// The hexagon that rows such as 3, 4, 5, 4, 3 make. Where the options ask for a hexagon, one row
/// may hold all of it.
std::optional<int> hexagonSideOf(const Rows &rows, const ReadOptions &options);

/// The size as it was written. The rows must be equally long.
Size rectangleOf(const Rows &rows, const ReadOptions &options);

/// Refuses rows that may be several boards, or one board that has been flattened to a row, unless
/// a size is given. Returns the board's size.
Size settleSize(const Rows &rows, const ReadOptions &options, bool hasSizeHeader);

} // namespace lightsout::parse
