#pragma once

#include "app/cli/arguments.h"
#include "core/formats/reader.h"

#include <functional>

namespace lightsout::cli {

/// The options that settle an ambiguous board, and those for the rules.
QList<QCommandLineOption> readingOptions();
QCommandLineOption targetOption();

/// The game in the command's file. Under classic rules a side may be this long. A saved level
/// stays a level only with the catalogue.
LoadedGame inputGame(const Arguments &arguments, int longestSide, SharedCatalogue catalogue = {});

/// Takes a puzzle, and the line of plain output that says what was read.
using PuzzleUser = std::function<void(const Puzzle &, const QString &summary)>;

/// Calls `use` with that game from its current position, toward --target if it is given. With
/// `each` the file holds many, and all are checked before the first is used.
void forInputPuzzles(const Arguments &arguments, int longestSide, bool each, const PuzzleUser &use);

/// The puzzle with --target in place of its goal, if that is given.
Puzzle towardTarget(Puzzle puzzle, const Arguments &arguments, int longestSide);

} // namespace lightsout::cli
