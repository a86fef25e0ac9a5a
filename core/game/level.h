#pragma once

#include "core/game/game.h"

namespace lightsout {

struct Level
{
    /// Stored in users' progress, so it never changes. The number may.
    QString id;
    QString chapterId;
    /// From 1, through all the chapters.
    int number = 0;
    Puzzle puzzle;
    int par = 0;
    /// How many repeats still pass.
    int allowance = 0;

    Game newGame() const
    {
        Game game(puzzle, {Origin::Kind::Level, id, par});
        game.setAllowance(allowance);
        return game;
    }
};

} // namespace lightsout
