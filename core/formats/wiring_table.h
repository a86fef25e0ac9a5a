#pragma once

#include "core/base/error.h"
#include "core/board/design.h"

namespace lightsout {

/// Rows of equal length, with what a button adds to a light in each cell.
using WiringTable = std::vector<std::vector<int>>;

/// Reads a matrix as people copy it: from a spreadsheet, a page, Markdown or source code, with or
/// without labels. An empty cell of a spreadsheet is 0, and an X is 1.
Result<WiringTable> readWiringTable(const QString &text);
WiringTable transposed(const WiringTable &table);

/// The design with a button for each row of the table. Levers and networks take the table's size,
/// and any other board must have it.
Result<Design> wiredByTable(const Design &design, const WiringTable &table);

} // namespace lightsout
