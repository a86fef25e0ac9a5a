#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

/// Looks up the names in the statements. The options fill in what those leave open, and must not
/// contradict them. Throws a Refusal.
Puzzle puzzleFrom(const Statements &statements, const ReadOptions &options);

/// Gives the puzzle a goal such as "same", "all up" or a board. Throws a Refusal.
void readGoal(const Statements::Position &goal, Puzzle &puzzle, const ReadOptions &options);

/// Whether a lock's numbers read just as well with positions that count from 1, as many games
/// number them: no plate is at 0, and the goal would then be the middle.
bool mayCountFromOne(const Puzzle &puzzle);

} // namespace lightsout::parse
