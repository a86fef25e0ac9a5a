#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// A puzzle in words, described in docs/descriptions.md.

/// Reads whatever has no form of its own: a description, a board alone, a Graphviz graph, or the
/// machines of a programming puzzle.
Reading<LoadedGame> readWrittenPuzzle(parse::Text text, const ReadOptions &options);
/// Whether the text starts as anything but a board alone does.
bool startsDescription(parse::Text text, const ReadOptions &options);
/// Refuses a description past its limit before it is decoded, and leaves any other input alone.
Attempt refuseLargeDescription(QIODevice &device, const ReadOptions &options);
/// Why a description of a puzzle under these rules could not be opened again.
std::optional<Error> descriptionRefusal(const Design &design);
QByteArray writeDescription(const Puzzle &puzzle);

} // namespace lightsout
