#pragma once

#include "app/cli/arguments.h"
#include "core/game/game.h"

namespace lightsout::cli {

QCommandLineOption readingSizeOption();
QCommandLineOption targetOption();

/// The game in the command's file, read under --size.
Game inputGame(const Arguments &arguments);

/// That game from its current position, toward --target if it is given.
Puzzle inputPuzzle(const Arguments &arguments);

} // namespace lightsout::cli
