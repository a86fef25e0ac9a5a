#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"

#include <vector>

namespace lightsout::test {

/// Tries every set of presses on a tiny board, under any rules. It shares nothing with the
/// solvers. Boards are numbered by their digits, with the first button lowest.
struct Exhaustive
{
    explicit Exhaustive(Rules tinyRules);

    Board boardOf(int number) const;
    int numberOf(const Board &board) const;
    /// The fewest lights to change so that this board can be cleared.
    int smallestRepair(const Board &board) const;

    Rules rules;
    std::vector<Cell> buttons;
    /// For each board: the fewest presses that clear it, and the number of ways to do so.
    std::vector<int> fewest;
    std::vector<int> ways;
};

/// Any mixture of wrap, holes and reach, asymmetric ones included.
Rules randomRules(Size size, int states, Random &random);

/// Tries all presses up to this number, half of them from each end.
bool isSolvableWithin(const Puzzle &puzzle, int presses);

} // namespace lightsout::test
