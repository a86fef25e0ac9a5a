#pragma once

#include "core/board/rules.h"

#include <optional>

namespace lightsout {

/// What the lights have to become: one picture, or all the same in any state.
///
/// A function that takes rules needs those of the goal's own puzzle.
class Goal
{
public:
    /// The goals that are offered by name, and any other.
    enum class Kind { Off, On, Same, Picture };

    Goal() = default;
    /// Not explicit, since a board is the usual goal.
    Goal(Board picture) : m_board(std::move(picture)) {}
    /// A Picture starts dark.
    static Goal ofKind(Kind kind, const Rules &rules);

    Kind kind(const Rules &rules) const;
    bool isReached(const Board &lights, const Rules &rules) const;
    /// Every board that reaches it.
    std::vector<Board> boards(const Rules &rules) const;
    /// The first of those.
    const Board &board() const { return m_board; }
    bool isOneBoard() const { return !m_allSame; }
    /// The usual goal: every light off.
    bool isDark() const { return isOneBoard() && m_board.isDark(); }
    /// The one state that it asks of every light, if there is such a state.
    std::optional<int> commonState(const Rules &rules) const;
    /// Whether it asks for different states in different places.
    bool isPatterned(const Rules &rules) const { return !rules.commonState(m_board); }

    /// The same goal under other rules: all on stays all on, and a picture is cut to fit.
    Goal carriedOver(const Rules &from, const Rules &to) const;
    /// The picture that differs from board() in this light.
    Goal withLight(Cell light, int value) const;

    bool operator==(const Goal &) const = default;

private:
    Board m_board;
    bool m_allSame = false;
};

} // namespace lightsout
