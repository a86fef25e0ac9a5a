#pragma once

#include "core/board/board.h"
#include "core/parse/characters.h"
#include "core/parse/reading.h"

#include <set>

namespace lightsout {

/// A board as text and pictures hold it.
struct BareBoard
{
    Board lights;
    /// Only what the board itself shows: its size, states, holes and shape.
    Rules rules;
    std::vector<PassedOver> passedOver;
};

/// Reads a board as people write it; docs/formats.md lists the ways.
Reading<BareBoard> readBoardText(parse::Text text, const ReadOptions &options);

} // namespace lightsout
