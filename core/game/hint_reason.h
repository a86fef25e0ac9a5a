#pragma once

#include "core/game/game.h"
#include "core/reason/reasoner.h"

namespace lightsout {

/// Why a press is the next one, in terms that a player can check on the board.
struct HintReason
{
    Press press;
    /// It takes back a press that the solution does without. Only the step's lights are then set.
    bool isTakeBack = false;
    Deduction step;
    /// The buttons that have to be ruled out first, and the techniques that do that.
    std::vector<Cell> ruledOut;
    Techniques rulingOut;
    /// The lights that those of them would spoil which are ruled out as last buttons.
    std::vector<Cell> spoilt;
};

/// The reasoner must apply to the game, and the solution leads from its position to the goal. The
/// player's presses count as settled. A level gets the techniques that have been taught, if they
/// do.
HintReason reasonForHint(const Game &game, const Board &solution, const ExactSolver &solver);

} // namespace lightsout
