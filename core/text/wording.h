#pragma once

#include "core/base/error.h"
#include "core/board/sizes.h"
#include "core/formats/formats.h"
#include "core/levels/progress.h"
#include "core/solve/repair.h"

#include <QString>

#include <chrono>

// Translated phrases that both programs use. All are plain text.

namespace lightsout {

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

/// "Read as 5 × 5, classic rules."
QString readText(const Design &design);
/// The same, and a sentence on the goal.
QString readText(const Puzzle &puzzle);
/// "B twice", or for a negative count "B back twice".
QString timesText(const QString &button, int times);
/// A line of a checklist: "Press B twice", "Push B left once", or "Row 1, column 2".
QString stepText(Step step, const Design &design);
/// "B", "B left" or "Row 1, column 2".
QString moveText(Press press, const Design &design);
/// "7 presses", and for a lock "9 pushes in 3 steps".
QString lengthText(const Answer &plan, const Design &design);
/// "Press B once and D twice." The plan must have a press.
QString instructionsText(const Answer &plan, const Design &design);
/// For ordered presses, where the answer has neither a plan nor a witness.
QString noOrderText(const Answer &answer);

/// Names the lines and fields; empty if there are none.
QString passedOverText(const std::vector<PassedOver> &parts);

/// What an export leaves out; empty if nothing.
QString lossesText(const Losses &losses);

/// "Hint (−2 ★)" where help would cost stars, and otherwise the text alone.
QString withCostOfHelp(const QString &text, const Game &game);
/// A few lines for a chat about a solved daily puzzle, which give nothing away.
QString dailyResultText(const Game &daily, const Progress &progress);
/// The first few on a line each, and how many more there are.
QString shortList(const QStringList &sentences);
/// One sentence that says what to do.
QString goalText(const Puzzle &puzzle);

} // namespace lightsout
