#pragma once

#include "core/game/game.h"

#include <map>

// What a player's own moves show of light chasing.

namespace lightsout {

/// Whether every move was in the top row or below the topmost wrong lights, and several were.
bool isChasing(const Game &game);

/// A last row that a chase has left on a classic board of this size. A row is a number, with its
/// first light in the lowest bit.
struct LastRow
{
    int width = 0;
    int height = 0;
    int lights = 0;

    auto operator<=>(const LastRow &) const = default;
};

/// The presses in the top row that a player has found to clear each last row.
using ChaseNotes = std::map<LastRow, int>;

constexpr int widestNotedRow = 9;

/// The rules are classic but for some locks in the top row, and narrow enough for notes.
bool takesChaseNotes(const Puzzle &puzzle);
/// Empty unless just some lights of the last row are wrong.
std::optional<LastRow> lastRowOf(const Game &game);
/// For a game that is won: each last row that it came to, with the top row that followed.
ChaseNotes chaseNotesOf(Game game);

} // namespace lightsout
