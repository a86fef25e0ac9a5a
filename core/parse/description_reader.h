#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

struct DescribedPuzzle
{
    Puzzle puzzle;
    std::vector<PassedOver> passedOver;
};

/// Looks up the names in the statements. The options fill in what those leave open, and must not
/// contradict them. Throws a Refusal.
DescribedPuzzle puzzleFrom(const Statements &statements, const ReadOptions &options);

/// Gives the puzzle a goal such as "same", "all up" or a board. Returns what was passed over.
/// Throws a Refusal.
std::vector<PassedOver> readGoal(const Phrase &goal, Puzzle &puzzle, const ReadOptions &options);

} // namespace lightsout::parse
