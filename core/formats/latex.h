#pragma once

#include "core/board/rules.h"

#include <QString>

namespace lightsout {

/// The board as a bmatrix, with \# for each of the rules' holes.
QString latexMatrix(const Board &board, const Rules &rules);

/// The first board plus the second equals their sum, modulo the states.
QString latexSum(const Board &board, const Board &added, const Rules &rules);

} // namespace lightsout
