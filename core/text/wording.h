#pragma once

#include "core/io/writer.h"
#include "core/solve/repair.h"
#include "core/text/error_text.h"

#include <QString>

#include <chrono>

// Translated phrases that both programs use. All are plain text.

namespace lightsout {

/// "5 × 4", width first.
QString sizeText(Size size);

/// "row 2, column 3", counted from 1.
QString cellText(Cell cell);
/// "7 presses".
QString pressesText(qint64 count);

/// "7 moves".
QString movesText(qint64 count);

/// "0:42", or "1:02:03" past an hour.
QString timeText(std::chrono::milliseconds time);

/// In full as the user's locale writes it, or past 18 digits like "about 1.2 × 10²¹".
QString countText(const Count &count);
/// "4 solutions".
QString solutionsText(const Count &count);
/// How many boards there are, how many of them are solvable, and in how many ways.
QString censusText(const ExactSolver &solver);

/// How many lights the repair changes, and whether fewer could do.
QString repairText(const Repair &repair);

/// What an export leaves out; empty if nothing.
QString lossesText(const Losses &losses);

} // namespace lightsout
