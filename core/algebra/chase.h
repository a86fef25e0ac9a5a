#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

/// Chasing needs each light to be fixable from the button below it, without touching the rows
/// above.
bool canChase(const Rules &rules);
/// It also needs one goal.
bool canChase(const Puzzle &puzzle);

struct Chase
{
    Board presses;
    /// The board after those presses: dark but for its last row.
    Board rest;
};

/// Presses below each lit light until it is dark, row by row from the top, under rules that can be
/// chased.
Chase chase(Board lights);

/// The last row that presses in the top row leave on a dark board once they are chased down. Both
/// rows are boards of height 1.
Board lastRowAfterChasing(const Board &topRow, int height);

// For two states, 64 lights at a time.

/// The last row of chase(), without the memory for its presses.
Board restAfterChasing(const Board &lights);
/// A board that is dark but for its last row.
Board asLastRow(const Board &row, int height);
/// These presses in the top row, and then those of a chase.
Board pressesFromTopRow(const Board &lights, const Board &topRow);

} // namespace lightsout
