#pragma once

#include "core/base/random.h"
#include "core/board/puzzle.h"

namespace lightsout::test {

/// Each button changes about half of the lights, by any amounts.
Rules denselyWired(Rules rules, Random &random);
/// As in Flip: each button changes its own light, and about half of those around it.
Rules locallyWired(Size size, Random &random);

/// How it went for a player who pressed whatever the rule learner said, and showed it each press.
struct LearnerRun
{
    bool isWon = false;
    int presses = 0;
    /// At some point it called a button or the order of the looks known, and was wrong.
    bool wasOverconfident = false;
};

/// The learner is told the board's cells and the goal. It sees each state as the look that
/// `lookOfState` gives, in an order that it has to find; without those it sees the states.
LearnerRun playWithLearner(const Puzzle &otherGame, const std::vector<int> &lookOfState = {});

} // namespace lightsout::test
