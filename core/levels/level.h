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

    Origin origin() const { return {Origin::Kind::Level, id, par}; }

    Game newGame() const
    {
        Game game(puzzle, origin());
        game.setAllowance(allowance);
        return game;
    }
};

} // namespace lightsout
