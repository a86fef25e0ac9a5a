#pragma once

#include "core/board/puzzle.h"
#include "core/board/random.h"

namespace lightsout {

/// Any solvable puzzle with this goal that is not solved already, each equally likely. Some button
/// must change a light.
Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random);

} // namespace lightsout
