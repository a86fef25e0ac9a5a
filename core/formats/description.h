#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// A puzzle in words, described in docs/formats.md.

/// Also reads a Graphviz graph, and the machines of a programming puzzle.
Attempt readDescription(parse::Text text, const ReadOptions &options);
QByteArray writeDescription(const Puzzle &puzzle);

} // namespace lightsout
