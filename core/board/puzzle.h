#pragma once

#include "core/board/design.h"
#include "core/board/goal.h"

namespace lightsout {

/// Bring the initial board to the goal. Both have the size and states of the rules.
struct Puzzle : Design
{
    Puzzle() = default;
    Puzzle(Design design, Board lights, Goal itsGoal)
        : Design(std::move(design))
        , initial(std::move(lights))
        , goal(std::move(itsGoal))
    {
    }
    /// With the plainest appearance.
    Puzzle(Rules itsRules, Board lights, Goal itsGoal)
        : Puzzle(Design(std::move(itsRules)), std::move(lights), std::move(itsGoal))
    {
    }

    Board initial;
    Goal goal;
    /// Under alternating presses, the first is on a dark light. That is so in the middle of a game.
    bool darkFirst = false;

    /// The usual game: classic rules, and a dark board as the goal.
    static Puzzle classic(const Board &initial)
    {
        return {Rules::classic(initial.size()), initial, Board(initial.size())};
    }

    const Design &design() const { return *this; }
    Goal::Kind goalKind() const { return goal.kind(rules); }
    void setGoal(Goal::Kind kind) { goal = Goal::ofKind(kind, rules); }
    std::vector<Board> goals() const { return goal.boards(rules); }
    bool isGoal(const Board &lights) const { return goal.isReached(lights, rules); }

    /// The value that a button's light must have for the press after this many. Empty if any will
    /// do.
    std::optional<int> neededAfter(int presses) const
    {
        if (rules.order == PressOrder::Alternate)
            return (presses % 2 == 0) != darkFirst ? 1 : 0;
        return rules.order == PressOrder::LitOnly ? std::optional(1) : std::nullopt;
    }

    /// Sliders usually end in the middle of their tracks, and all else at the first state.
    Board usualGoal() const
    {
        return rules.uniformBoard(form() == Form::Sliders ? rules.states / 2 : 0);
    }

    /// A puzzle from these lights under other rules, with the goal carried over.
    Puzzle carriedOver(const Design &other, const Board &lights = {}) const
    {
        Puzzle result{other, other.rules.adopted(lights), goal.carriedOver(rules, other.rules)};
        if (form() == Form::Sliders && other.form() == Form::Sliders && goal == usualGoal())
            result.goal = result.usualGoal();
        return result;
    }

    bool operator==(const Puzzle &) const = default;
};

} // namespace lightsout
