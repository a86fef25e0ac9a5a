#include "core/board/press.h"

namespace lightsout {

std::vector<Step> stepsOf(std::span<const Press> presses)
{
    std::vector<Step> steps;
    for (const Press press : presses) {
        if (!steps.empty() && steps.back().press() == press)
            steps.back().times += press.direction;
        else
            steps.push_back({press.button, press.direction});
    }
    return steps;
}

std::vector<Press> pressesOf(std::span<const Step> steps)
{
    std::vector<Press> presses;
    for (const Step step : steps)
        presses.insert(presses.end(), step.count(), step.press());
    return presses;
}

} // namespace lightsout
