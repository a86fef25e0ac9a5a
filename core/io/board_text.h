#pragma once

#include "core/board/board.h"
#include "core/error.h"

#include <QStringList>

#include <optional>

namespace lightsout {

/// Reads rows of 0 and 1, packed or spaced, between line breaks or slashes.
///
/// A size, if given, must agree with the rows; a single row of as many cells is folded to it.
Result<Board> readBoardText(QStringView text, std::optional<Size> size = {});

/// One string a row, one digit a cell.
QStringList boardRows(const Board &board);

/// The rows, each on a line.
QString boardText(const Board &board);

} // namespace lightsout
