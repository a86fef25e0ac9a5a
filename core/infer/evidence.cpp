#include "core/infer/evidence.h"

#include <algorithm>

namespace lightsout {

std::vector<Wire> Observation::wires(const Rules &rules) const
{
    // A button that sets lights does something else on each board.
    std::vector<Wire> result = rules.wiresOf(press.button);
    if (std::ranges::any_of(result, &Wire::sets)) {
        Board expected = before;
        rules.press(expected, press.button);
        if (expected == after)
            return result;
    }
    result.clear();
    for (const Cell light : change().litCells())
        result.push_back(
            {light, rules.reduced(press.direction * (after.at(light) - before.at(light)))});
    return result;
}

void reorderStates(Puzzle &puzzle, Evidence &evidence, const std::vector<int> &order)
{
    const std::vector<Cell> lights = puzzle.rules.lights();
    const auto renumbered = [&](Board board) {
        for (const Cell light : lights)
            board.set(light, int(std::ranges::find(order, board.at(light)) - order.begin()));
        return board;
    };
    puzzle.initial = renumbered(puzzle.initial);
    if (puzzle.goal.isOneBoard())
        puzzle.goal = renumbered(puzzle.goal.board());
    for (Observation &observation : evidence.observations) {
        observation.before = renumbered(observation.before);
        observation.after = renumbered(observation.after);
    }
    if (const std::vector<std::uint32_t> old = evidence.looks; !old.empty())
        std::ranges::transform(order, evidence.looks.begin(), [&](int was) { return old[was]; });
}

} // namespace lightsout
