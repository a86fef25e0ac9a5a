#pragma once

#include "core/board/board.h"

#include <QStringList>

#include <set>

namespace lightsout {

/// One string a row, one digit a cell, and # for a hole.
QStringList boardRows(const Board &board, const std::set<Cell> &holes = {});
/// The same rows, each on a line, with this between the cells.
QByteArray boardText(const Board &board, const std::set<Cell> &holes = {}, char separator = 0);

} // namespace lightsout
