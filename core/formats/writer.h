#pragma once

#include "core/formats/reader.h"

#include <array>

namespace lightsout {

/// For the command line, in the order of Format. Never translated.
inline constexpr std::array formatKeys{"text", "csv",  "json", "latex",
                                       "pbm",  "flip", "code", "lightsout"};

/// What a format leaves out of a game.
struct Losses
{
    bool rules = false;
    bool final = false;
    bool moves = false;
};

/// Why the format would get boards under these rules wrong, if it would.
std::optional<Error> refusalOf(Format format, const Rules &rules);
Losses lossesOf(Format format, const Game &game);

/// One board, in a format up to Pbm that does not refuse the rules.
QByteArray writeBoard(const Board &board, const Rules &rules, Format format);
/// As much of the game as the format holds, which is at least the current board.
Result<QByteArray> writeGame(const Game &game, Format format);

} // namespace lightsout
