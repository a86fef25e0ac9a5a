#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"

namespace lightsout::test {

/// A small puzzle of any shape, with any mixture of amounts, locks, names, goal and order.
Puzzle anyPuzzle(Random &random);

/// The same with any mixture of both ways, ends, settings, lights that do not count, and up to 36
/// states.
Puzzle anyDialPuzzle(Random &random);

/// Each plate moves itself, and a third of the others one way or the other. The goal is the middle,
/// and a long random walk from there gives the start.
Puzzle randomLock(int plates, int positions, Random &random);

/// The fewest presses to a goal and the fewest steps among those, by a breadth-first search that
/// shares nothing with the solvers. Empty if the puzzle is impossible.
std::optional<std::pair<int, int>> shortestByPositions(const Puzzle &puzzle);
std::optional<int> fewestByPositions(const Puzzle &puzzle);

/// Whether the game's own move call takes every one of the presses, and the last one wins.
bool wins(const Puzzle &puzzle, const std::vector<Press> &presses);

/// No press changes the weighted sum, and no goal has the sum of the start.
bool rulesOutEveryGoal(const Board &witness, const Puzzle &puzzle);

/// Every named pattern, flat and wrapped, on squares from 3 to this side, with 2 to 6 states.
std::vector<std::pair<QString, Rules>> sweptRules(int longestSide);

/// The puzzle in a text, which must be sound.
Puzzle described(const QByteArray &text);

} // namespace lightsout::test
