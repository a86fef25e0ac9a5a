#pragma once

#include "core/board/design.h"

#include <QByteArray>
#include <QStringList>

namespace lightsout {

/// One string a row, one digitOf() a cell, and # for a hole.
QStringList boardRows(const Board &board, const std::set<Cell> &holes = {});

/// The same rows, each on a line, with this between the cells.
QByteArray boardText(const Board &board, const std::set<Cell> &holes = {}, char separator = 0);

/// What the values of a board stand for.
enum class Values { Lights, Presses };

/// The cells as a user sees them written. A hexagon's rows have their own lengths, lamps leave out
/// the levers, and the presses of named buttons are one row.
std::vector<std::vector<Cell>> writtenRows(const Design &design, Values values);

/// boardText() in those rows.
QByteArray shapedText(const Board &board, const Design &design, Values values = Values::Lights,
                      char separator = 0);

/// The board as a bmatrix, with \# for each of the rules' holes.
QString latexMatrix(const Board &board, const Design &design, Values values = Values::Lights);

/// The first board plus the second equals their sum, modulo the states.
QString latexSum(const Board &board, const Board &added, const Design &design);

} // namespace lightsout
