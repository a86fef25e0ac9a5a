#pragma once

#include "core/game/game.h"
#include "core/solve/exact_solver.h"

namespace lightsout {

/// Why a press is a good one, in terms that a player can check on the board.
struct HintReason
{
    /// From the plainest.
    enum class Kind {
        None,
        /// No other button reaches the light, which is wrong.
        OnlyButton,
        /// The press puts every light that it changes right.
        AllRight,
        /// It is the one button of that light that has not been pressed, and the others need no
        /// more presses.
        OnlyButtonLeft,
        /// Every other button that reaches it is in its row or above, and those need no more
        /// presses.
        OnlyButtonBelow,
        /// The player has pressed it, and the solution does not.
        TakesBack,
    };

    Kind kind = Kind::None;
    std::optional<Cell> light;
};

/// The press of a solution that has the plainest reason. Under an order, that is the next one.
std::pair<Press, HintReason> bestExplainedPress(const Game &game, const Answer &answer);

} // namespace lightsout
