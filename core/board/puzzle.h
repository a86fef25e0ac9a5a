#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// Turn the initial board into the final one. Both have the size and states of the rules.
struct Puzzle
{
    Rules rules;
    Board initial;
    Board final;

    /// The usual game: classic rules, and a dark board as the goal.
    static Puzzle classic(const Board &initial)
    {
        return {Rules::classic(initial.size()), initial, Board(initial.size())};
    }

    /// The goal as it carries over to other rules: all on stays all on, and a picture is cut to
    /// fit.
    Board goalUnder(const Rules &other) const
    {
        return !final.isDark() && final == rules.litBoard() ? other.litBoard()
                                                            : other.adopted(final);
    }

    bool operator==(const Puzzle &) const = default;
};

} // namespace lightsout
