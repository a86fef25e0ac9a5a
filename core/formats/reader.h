#pragma once

#include "core/game/game.h"
#include "core/parse/reading.h"

#include <QByteArray>

#include <string_view>

class QFileDevice;

namespace lightsout {

enum class Format { Text, Csv, Json, Latex, Pbm, Flip, ShareCode, SavedGame };

struct LoadedGame
{
    Game game;
    /// Every way of writing a board by hand counts as Text.
    Format format;
    std::vector<PassedOver> passedOver;

    bool hasOwnRules() const { return format >= Format::Flip; }
};

/// The one reader behind both programs. It knows the format by the content, not by a file's name.
Reading<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options = {});

/// The same from an open file or pipe, where a binary picture may be of any length.
Reading<LoadedGame> readGame(QFileDevice &device, const ReadOptions &options);

/// The same for UTF-8 text.
Reading<LoadedGame> readGameText(std::string_view text, const ReadOptions &options);

} // namespace lightsout
