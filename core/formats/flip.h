#pragma once

#include "core/base/error.h"
#include "core/game/game.h"

#include <string_view>

namespace lightsout {

// The game IDs and save files of Simon Tatham's Flip, described in docs/formats.md.

/// Also true for an ID with a seed, which readFlipId() refuses.
bool isFlipId(std::string_view text);
Result<Game> readFlipId(std::string_view text);

bool isFlipSave(std::string_view text);
Result<Game> readFlipSave(std::string_view text);

/// The rules must have two states, no holes and at most maxCells.
QByteArray writeFlipId(const Rules &rules, const Board &lights);

} // namespace lightsout
