#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// One line that holds a puzzle, described in README.md. Users keep these, so what a code
// means must never change. A puzzle is written in the oldest version that holds it.

QByteArray writeShareCode(const Puzzle &puzzle);

/// Whether the check letters fit.
bool isSoundShareCode(parse::Text code);
Result<Puzzle> readShareCode(parse::Text code, int longestSide);
/// The text may have a short message before and between its codes. A code may have a typo.
std::vector<parse::Text> findShareCodes(parse::Text text);
Attempt readShareCodes(parse::Text text, const ReadOptions &options);

} // namespace lightsout
