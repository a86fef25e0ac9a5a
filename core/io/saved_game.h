#pragma once

#include "core/error.h"
#include "core/game/game.h"

#include <QByteArray>

namespace lightsout {

// The .lightsout format, described in docs/formats.md. It holds classic rules only.

QByteArray writeSavedGame(const Game &game);

/// Checks the whole file, and gives a game only if all of it is sound.
Result<Game> readSavedGame(const QByteArray &utf8);

} // namespace lightsout
