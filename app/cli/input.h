#pragma once

#include "app/cli/picture_input.h"
#include "core/formats/reader.h"

#include <functional>

namespace lightsout::cli {

/// The options that settle an ambiguous board or picture, and those for the rules.
QList<QCommandLineOption> readingOptions();
QCommandLineOption targetOption();

struct Input
{
    LoadedGame loaded;
    /// If the file is one.
    std::optional<InputPicture> picture;
};

/// The game in the command's file. Under classic rules a side may be this long. A saved level
/// stays a level only with the catalogue.
Input inputGame(const Arguments &arguments, int longestSide, SharedCatalogue catalogue = {});

/// Takes a puzzle, the plain output that says what was read, and its picture if it has one.
using PuzzleUser = std::function<void(const Puzzle &, const QString &summary,
                                      const std::optional<InputPicture> &)>;

/// Calls `use` with that game from its current position, toward --target if it is given. With
/// `each` the file holds many, and all are checked before the first is used.
void forInputPuzzles(const Arguments &arguments, int longestSide, bool each, const PuzzleUser &use);

/// The puzzle with --target in place of its goal, if that is given.
Puzzle towardTarget(Puzzle puzzle, const Arguments &arguments, int longestSide);

} // namespace lightsout::cli
