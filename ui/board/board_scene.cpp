#include "ui/board/board_scene.h"

namespace lightsout {

Step BoardScene::markedStep(Cell button) const
{
    if (marks.hint == button)
        return {button, marks.hintTimes};
    if (rules.isOrdered()) {
        const bool isNext =
            !marks.hint && !marks.order.empty() && marks.order.front().button == button;
        return isNext ? marks.order.front() : Step{button, 0};
    }
    const int value = markAt(marks.presses, button);
    return {button, rules.bothWays ? reducedAmount(value, rules.states) : value};
}

} // namespace lightsout
