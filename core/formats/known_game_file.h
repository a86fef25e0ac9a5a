#pragma once

#include "core/base/error.h"
#include "core/game/game.h"

namespace lightsout {

/// Another game that Solve remembers: its rule, its goal and its looks, on a dark board.
struct KnownGame
{
    Game game;
    /// Empty until the player names it.
    QString name;
    /// Its place in the data folder, which is not a part of the file.
    QString file;
};

// The format is described in docs/formats.md.

QByteArray writeKnownGame(const KnownGame &game);
Result<KnownGame> readKnownGame(const QByteArray &utf8);

} // namespace lightsout
