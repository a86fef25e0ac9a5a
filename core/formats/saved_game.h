#pragma once

#include "core/formats/formats.h"

namespace lightsout {

// The .lightsout format, described in docs/formats.md.

QByteArray writeSavedGame(const Game &game);
/// Checks the whole file, and gives a game only if all of it is sound.
Reading<LoadedGame> readSavedGame(const QByteArray &utf8, const ReadOptions &options);
/// Takes any JSON object for a saved game.
Attempt readSavedGameText(parse::Text text, const ReadOptions &options);

} // namespace lightsout
