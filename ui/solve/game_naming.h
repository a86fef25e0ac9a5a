#pragma once

#include "core/session/my_games.h"

class QWidget;

namespace lightsout {

/// The player's name for the game, or else one from its looks or its board.
QString titleOf(const KnownGame &known);
/// Its board and its rule.
QString captionOf(const Game &game);

/// Asks for a name, and remembers the game under it.
void askForGameName(QWidget *parent, MyGames &myGames, const KnownGame &known);

} // namespace lightsout
