#include "core/game/scramble.h"

namespace lightsout {

Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random)
{
    Puzzle puzzle{rules, final, final};
    while (puzzle.initial == final && rules.isPlayable()) {
        for (const Cell button : rules.buttons())
            rules.press(puzzle.initial, button, random.below(rules.states));
    }
    return puzzle;
}

} // namespace lightsout
