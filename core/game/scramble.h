#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"

namespace lightsout {

/// Any solvable puzzle with this goal that is not solved already, each equally likely. If no button
/// changes a light, that is the goal itself.
Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random);

} // namespace lightsout
