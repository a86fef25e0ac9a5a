#pragma once

#include "core/error.h"
#include "core/game/game.h"

#include <QByteArray>

#include <optional>

namespace lightsout {

enum class Format { SavedGame, BoardText };

struct ReadOptions
{
    /// Settles a board that could be read in two sizes. Any other size is then an error.
    std::optional<Size> size;
};

struct LoadedGame
{
    Game game;
    Format format;
};

/// The one reader behind both programs. It knows the format by the content, not by a file's name.
Result<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options = {});

} // namespace lightsout
