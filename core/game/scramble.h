#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"

namespace lightsout {

// Both give a solvable puzzle that is not solved already, so some button must change a light.

/// Any such puzzle with this goal, each equally likely.
Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random);

/// A puzzle with a dark goal that takes at most this many presses, which must be at least 1.
Puzzle easyPuzzle(const Rules &rules, int presses, Random &random);

} // namespace lightsout
