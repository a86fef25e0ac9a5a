#pragma once

#include "core/board/board.h"
#include "core/board/rules.h"

#include <QString>
#include <QStringList>

#include <set>

namespace lightsout {

/// One string a row, one digit a cell, and # for a hole.
QStringList boardRows(const Board &board, const std::set<Cell> &holes = {});
/// The same rows, each on a line, with this between the cells.
QByteArray boardText(const Board &board, const std::set<Cell> &holes = {}, char separator = 0);

/// The board as a bmatrix, with \# for each of the rules' holes.
QString latexMatrix(const Board &board, const Rules &rules);

/// The first board plus the second equals their sum, modulo the states.
QString latexSum(const Board &board, const Board &added, const Rules &rules);

} // namespace lightsout
