#pragma once

#include "core/base/error.h"
#include "core/board/puzzle.h"

#include <string_view>
#include <vector>

namespace lightsout {

// One line that holds a puzzle, described in docs/formats.md. Users keep these, so what a code of
// version 1 means must never change.

QByteArray writeShareCode(const Puzzle &puzzle);

/// The codes in a text, which may have a short message before and between them.
std::vector<std::string_view> findShareCodes(std::string_view text);
/// Takes what findShareCodes() has found.
Result<Puzzle> readShareCode(std::string_view code, int longestSide);

} // namespace lightsout
