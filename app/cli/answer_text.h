#pragma once

#include "core/solve/repair.h"

namespace lightsout::cli {

/// What solve has found out about a puzzle.
struct Outcome
{
    Puzzle puzzle;
    Answer answer;
    std::optional<Repair> repair;
};

QByteArray asLine(const QString &text);
/// For a file: a line such as "B -2" for each step.
QByteArray stepLines(const Answer &plan, const Design &design);
/// The plain output. The boards are left out where they go to a file.
QByteArray outcomeText(const Outcome &outcome, bool withBoards);

} // namespace lightsout::cli
