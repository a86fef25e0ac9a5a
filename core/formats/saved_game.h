#pragma once

#include "core/base/error.h"
#include "core/game/game.h"

#include <QByteArray>
#include <QJsonObject>

namespace lightsout {

// The .lightsout format, described in docs/formats.md.

QByteArray writeSavedGame(const Game &game);

/// Checks the whole file, and gives a game only if all of it is sound.
Result<Game> readSavedGame(const QJsonObject &json, int longestSide);
/// The fields that readSavedGame() passes over.
QStringList unknownFieldsOfSavedGame(const QJsonObject &json);

} // namespace lightsout
