#pragma once

#include "core/board/board.h"
#include "core/error.h"

#include <QStringList>

#include <optional>
#include <set>

namespace lightsout {

/// Reads rows of 0 and 1, packed or spaced, between line breaks or slashes.
///
/// A size, if given, must agree with the rows; a single row of as many cells is folded to it.
Result<Board> readBoardText(QStringView text, std::optional<Size> size = {});

/// One string a row, one digit a cell, and # for a hole.
QStringList boardRows(const Board &board, const std::set<Cell> &holes = {});

/// The rows, each on a line.
QString boardText(const Board &board, const std::set<Cell> &holes = {});

} // namespace lightsout
