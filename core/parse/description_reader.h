#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

/// Looks up the names in the statements. The options fill in what those leave open, and must not
/// contradict them. Throws a Refusal.
Puzzle puzzleFrom(const Statements &statements, const ReadOptions &options);

/// Gives the puzzle a goal such as "same", "all up" or a board. Throws a Refusal.
void readGoal(const Statements::Position &goal, Puzzle &puzzle, const ReadOptions &options);

} // namespace lightsout::parse
