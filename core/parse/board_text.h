#pragma once

#include "core/board/board.h"
#include "core/parse/reading.h"

#include <QStringList>

#include <set>
#include <string_view>

namespace lightsout {

/// A board without rules, as text and pictures hold it.
struct BareBoard
{
    Board lights;
    std::set<Cell> holes;
    std::vector<PassedOver> passedOver;
};

/// Reads a board as people write it; docs/formats.md lists the ways. The text is UTF-8.
Reading<BareBoard> readBoardText(std::string_view text, const ReadOptions &options);

/// One string a row, one digit a cell, and # for a hole.
QStringList boardRows(const Board &board, const std::set<Cell> &holes = {});
/// The same rows, each on a line, with this between the cells.
QByteArray boardText(const Board &board, const std::set<Cell> &holes = {}, char separator = 0);

} // namespace lightsout
