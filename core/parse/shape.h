#pragma once

#include "core/parse/cells.h"

#include <optional>

namespace lightsout::parse {

// The third stage of reading a board: from rows to a rectangle. All of these throw a Refusal.

/// Drops the rows and columns that only look like cells: a line of dashes that is not as wide as
/// the board, and the empty cells beside a board that spells its dark lights out. The empty head
/// of a table whose dark lights are empty too needs a size to settle it.
void dropPadding(Rows &rows, bool hadColumnLabels, std::optional<Size> wanted);

/// Keeps the rows of one board among several, counted from 0.
void keepBoard(Rows &rows, int index);

/// The size as it was written. The rows must be equally long.
Size rectangleOf(const Rows &rows);

/// Refuses rows that may be several boards, or one board that has been flattened to a row, unless
/// a size is given. Returns the board's size.
Size settleSize(const Rows &rows, std::optional<Size> wanted, bool oneRowIsStrip);

} // namespace lightsout::parse
