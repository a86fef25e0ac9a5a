#pragma once

#include "core/parse/cells.h"
#include "core/parse/labels.h"

namespace lightsout::parse {

/// Drops the rows and columns that only look like cells: lines of dashes that are not as wide as
/// the board, and the empty cells around it.
///
/// Empty outer rows and columns are padding if the board has a symbol for off. If it has none they
/// may be dark lights, and only labels, a header or a size in the options settles that. Throws a
/// Refusal.
void dropPadding(Rows &rows, const Trimming &trimming, const ReadOptions &options);

} // namespace lightsout::parse
