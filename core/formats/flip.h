#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// The game IDs and save files of Simon Tatham's Flip, described in docs/formats.md.

bool isFlipSave(parse::Text text);
Attempt readFlip(parse::Text text, const ReadOptions &options);
std::optional<Error> flipRefusal(const Design &design);
QByteArray writeFlipId(const Game &game);

} // namespace lightsout
