#include "core/game/scramble.h"

namespace lightsout {

Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random)
{
    Puzzle puzzle{rules, final, final};
    while (puzzle.initial == final && rules.isPlayable()) {
        Board presses = rules.darkBoard();
        for (const Cell button : rules.buttons())
            presses.set(button, random.below(rules.states));
        puzzle.initial = rules.afterPresses(final, presses);
    }
    return puzzle;
}

} // namespace lightsout
