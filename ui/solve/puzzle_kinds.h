#pragma once

#include "core/board/presets.h"

namespace lightsout {

/// What a puzzle from elsewhere looks like.
enum class PuzzleKind { Grid, Turning, Ring, Hexagon, Levers, Network, Cube };
inline constexpr std::array kindKeys{"grid",   "turning", "ring", "hexagon",
                                     "levers", "network", "cube"};

PuzzleKind kindOf(const Design &design);
QString kindName(PuzzleKind kind);
/// The commonest puzzle of the kind, at its goal. Levers and nodes have no wires yet.
Puzzle startingPuzzle(PuzzleKind kind);
/// One that makes a good picture of the kind.
Puzzle samplePuzzle(PuzzleKind kind);
/// The puzzle with lights as in the middle of a game, always the same ones.
Puzzle withSampleLights(const Puzzle &puzzle);
/// A line that helps a player to recognise the game.
QString presetDescription(const Preset &preset);

} // namespace lightsout
