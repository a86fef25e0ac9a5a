#include "core/game/scramble.h"

namespace lightsout {

Puzzle randomPuzzle(const Rules &rules, const Board &final, Random &random)
{
    Puzzle puzzle{rules, final, final};
    while (puzzle.initial == final) {
        for (const Cell button : rules.buttons())
            rules.press(puzzle.initial, button, random.below(rules.states));
    }
    return puzzle;
}

Puzzle easyPuzzle(const Rules &rules, int presses, Random &random)
{
    Puzzle puzzle{rules, rules.darkBoard(), rules.darkBoard()};
    while (puzzle.initial.isDark()) {
        std::vector<Cell> unused = rules.buttons();
        for (int i = 0; i < presses && !unused.empty(); ++i) {
            const auto button = unused.begin() + random.below(int(unused.size()));
            rules.press(puzzle.initial, *button, -1);
            unused.erase(button);
        }
    }
    return puzzle;
}

} // namespace lightsout
