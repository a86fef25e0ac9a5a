#pragma once

#include "core/error.h"
#include "core/solve/exact_solver.h"

#include <QString>

// Translated phrases that both programs use. All are plain text.

namespace lightsout {

/// One or two sentences that name the cause and, if it has one, the place.
QString describe(const Error &error);

/// "5 × 4", width first.
QString sizeText(Size size);

/// "7 presses".
QString pressesText(qint64 count);

/// "7 moves".
QString movesText(qint64 count);

/// The number of solutions, written as the user's locale does.
QString solutionCountText(const Answer &answer);

/// "4 solutions".
QString solutionsText(const Answer &answer);

} // namespace lightsout
