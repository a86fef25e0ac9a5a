#pragma once

#include "core/board/puzzle.h"

#include <cstdint>

namespace lightsout {

/// One press in another game.
struct Observation
{
    Press press;
    Board before;
    Board after;

    /// What the button does when it is turned forward, as a board and as in a Wiring.
    Board change() const { return press.direction > 0 ? after - before : before - after; }
    std::vector<Wire> wires(const Rules &rules) const;
    bool operator==(const Observation &) const = default;
};

/// What Solve has been told and shown of another game. The rule of its puzzle is derived from this.
struct Evidence
{
    /// The rule before any observation. It has the puzzle's cells and states. In a wiring, a button
    /// without wires is one that nobody has told us about.
    Rules firstRule;
    /// Otherwise it is only the usual rule, or that of an earlier puzzle.
    bool isRuleTold = true;
    bool isGoalTold = true;
    /// The order in which a press goes through the states, which a picture does not show.
    bool isOrderTold = true;
    /// False for a doubtful reading of a picture.
    bool isBoardSure = true;

    std::vector<Observation> observations;
    /// The player is still marking what the last observation changed.
    bool isTrialOpen = false;
    /// Presses whose effect on the lights was taken from a guess, and follows that guess.
    std::vector<Cell> uncheckedPresses;
    /// For a puzzle from a picture: the colour of each state as 0xRRGGBB, and then those of holes.
    std::vector<std::uint32_t> looks;

    bool operator==(const Evidence &) const = default;
};

/// Numbers the states of both again. `order` lists the old numbers in their new order.
void reorderStates(Puzzle &puzzle, Evidence &evidence, const std::vector<int> &order);

} // namespace lightsout
