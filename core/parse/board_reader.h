#pragma once

#include "core/board/board.h"
#include "core/parse/reading.h"
#include "core/parse/segments.h"

namespace lightsout {

/// A board as text and pictures hold it.
struct BareBoard : Design
{
    Board lights;
};

namespace parse {

/// Reads rows as people write them; docs/formats.md lists the ways. Throws a Refusal.
BareBoard readBoard(const Segments &segments, ReadOptions options);

} // namespace parse
} // namespace lightsout
