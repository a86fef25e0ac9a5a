#pragma once

#include "core/game/generator.h"

namespace lightsout {

/// A puzzle with these rules and this goal, and with just enough locked buttons that every press
/// can be reasoned out. So it has one solution. Easy and medium need only last buttons, and hard
/// and expert need pairs.
///
/// Users keep seeds, and a daily puzzle is one: what a seed gives must never change.
Result<GeneratedPuzzle> noGuessPuzzle(const Puzzle &kind, Grade grade, std::uint64_t seed,
                                      const StopCheck &shouldStop = {});

/// Why there are no such puzzles under these rules.
std::optional<Error> noGuessRefusal(const Puzzle &kind);

} // namespace lightsout
