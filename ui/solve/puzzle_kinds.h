#pragma once

#include "core/board/presets.h"

namespace lightsout {

/// What a puzzle from elsewhere looks like.
struct PuzzleKind
{
    QString key;
    /// The commonest puzzle of the kind, at its goal. Levers and nodes have no wires yet.
    Puzzle start;
    /// One that makes a good picture of the kind.
    Puzzle sample;
};

/// In the order in which they are offered.
std::vector<PuzzleKind> puzzleKinds();
QString kindName(const Design &design);

/// The puzzle with lights as in the middle of a game, always the same ones.
Puzzle withSampleLights(const Puzzle &puzzle);
/// A line that helps a player to recognise the game.
QString presetDescription(const Preset &preset);

} // namespace lightsout
