#pragma once

#include "core/board/presets.h"
#include "core/game/game.h"
#include "core/game/generator.h"

#include <QString>

// The translated names of games, grades and rules.

namespace lightsout {

/// "Level 14", "Daily puzzle", "Free play".
QString gameTitle(const Origin &origin);

/// A title, advice or tip of the level or chapter with this id. The built-in ones are translated.
QString packText(const QString &text, const QString &id);

QString gradeName(Grade grade);

/// "3 repeats allowed". A negative number stands for no limit.
QString allowanceName(int repeats);

/// "Mini: 4 × 4, wrapped".
QString presetName(const Preset &preset);
/// "Knight's moves", "Custom mask".
QString reachName(const Reach &reach);
QString orderName(PressOrder order);
/// "5 × 5", "hexagon of side 3".
QString boardName(const Rules &rules);
/// The same, or "5 plates" or "3 rings".
QString boardName(const Design &design);
/// With its first letter in upper case, for the start of a sentence.
QString capitalised(const QString &text);
/// The cell's own name, or "row 2, column 3". On a ring, "light 3" counts clockwise from the top.
QString placeText(Cell cell, const Design &design);
/// The state's own name, or "on", "left", "state 2".
QString stateText(int value, const Design &design);
/// "All off", "All the same", "All up". Only for a goal with every light in one state.
QString goalName(const Puzzle &puzzle);
/// "As numbers: north = 0, east = 1." Empty where the lights show their numbers.
QString stateNumbersText(const Design &design);
/// "classic rules", or "3 states, wrapped".
QString rulesText(const Rules &rules);

} // namespace lightsout
