#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// One line that holds a puzzle, described in docs/formats.md. Users keep these, so what a code
// means must never change. A puzzle is written in the oldest version that holds it.

QByteArray writeShareCode(const Puzzle &puzzle);

/// Whether the check letters fit.
bool isSoundShareCode(parse::Text code);
Result<Puzzle> readShareCode(parse::Text code, int longestSide);
/// Finds the codes in a text, which may have a short message before and between them.
Attempt readShareCodes(parse::Text text, const ReadOptions &options);

} // namespace lightsout
