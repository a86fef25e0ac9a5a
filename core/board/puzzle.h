#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// Turn the initial board into the final one. Both have the size and states of the rules.
struct Puzzle
{
    Rules rules;
    Board initial;
    /// Dark if `allSame` is set.
    Board final;
    /// Any board whose lights are all in one state is a goal.
    bool allSame = false;
    /// Under alternating presses, the first is on a dark light. That is so in the middle of a game.
    bool darkFirst = false;

    /// The usual game: classic rules, and a dark board as the goal.
    static Puzzle classic(const Board &initial)
    {
        return {Rules::classic(initial.size()), initial, Board(initial.size())};
    }

    std::vector<Board> goals() const
    {
        std::vector<Board> boards{final};
        for (int value = 1; allSame && value < rules.states; ++value)
            boards.push_back(rules.uniformBoard(value));
        return boards;
    }

    /// The state that every light has, if they all have the same.
    std::optional<int> commonState(const Board &board) const
    {
        const int value = board.isDark() ? 0 : board.at(*board.firstLit());
        return value == 0 || board == rules.uniformBoard(value) ? std::optional(value)
                                                                : std::nullopt;
    }

    bool isGoal(const Board &board) const
    {
        return allSame ? commonState(board).has_value() : board == final;
    }

    /// The value that a button's light must have for the press after this many. Empty if any will
    /// do.
    std::optional<int> neededAfter(int presses) const
    {
        if (rules.order == PressOrder::Alternate)
            return (presses % 2 == 0) != darkFirst ? 1 : 0;
        return rules.isOrdered() ? std::optional(1) : std::nullopt;
    }

    /// The goal as it carries over to other rules: all on stays all on, and a picture is cut to
    /// fit.
    Board goalUnder(const Rules &other) const
    {
        return !final.isDark() && final == rules.litBoard() ? other.litBoard()
                                                            : other.adopted(final);
    }

    /// A puzzle from these lights under other rules, with the goal carried over.
    Puzzle carriedOver(const Rules &other, const Board &lights = {}) const
    {
        return {other, other.adopted(lights), goalUnder(other), allSame};
    }

    void setGoal(const Board &goal)
    {
        final = goal;
        allSame = false;
    }

    void setGoalAllSame()
    {
        final = rules.darkBoard();
        allSame = true;
    }

    bool operator==(const Puzzle &) const = default;
};

} // namespace lightsout
