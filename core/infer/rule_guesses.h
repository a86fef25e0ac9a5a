#pragma once

#include "core/board/rules.h"

#include <map>

namespace lightsout {

// Rules that might be those of another game. Each has the cells and the states of `board`, and
// differs from it only in what a press does.

/// What some of the buttons were seen to do.
using SeenWires = std::map<Cell, std::vector<Wire>>;

bool agrees(const Rules &rules, const SeenWires &seen);

/// The named patterns that the shape can have, without wrap and then with it. A ring has its wrap
/// first.
std::vector<Rules> namedRules(const Rules &board);
/// Every button does around itself what the seen ones did. Empty if no one mask fits them all.
std::optional<Rules> maskRule(const Rules &board, const SeenWires &seen);
/// The seen buttons, and those that a turn or a mirror image of the board leads to. The others have
/// no wires. Empty if what was seen is not symmetric.
std::optional<Rules> symmetricRule(const Rules &board, const SeenWires &seen);
/// Only the seen buttons have wires.
Rules freeRule(const Rules &board, const SeenWires &seen);

/// The cell and the lights around it, corners included. None where cells have no fixed places.
std::vector<Cell> lightsAround(const Rules &board, Cell cell);

} // namespace lightsout
