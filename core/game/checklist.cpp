#include "core/game/checklist.h"

#include <algorithm>

namespace lightsout {

Checklist::Checklist(const Game &game, const Answer &answer)
{
    const Rules &rules = game.rules();
    const bool isOrdered = rules.isOrdered();
    const Answer made{.presses = game.pressed(), .bothWays = rules.bothWays};
    for (const Step step :
         isOrdered ? stepsOf(std::span(game.moves()).first(game.cursor())) : made.steps())
        m_items.push_back({step, true});
    for (const Step step : answer.steps())
        m_items.push_back({step, false});
    if (isOrdered)
        return;
    std::ranges::sort(m_items, {},
                      [](const Item &item) { return std::pair(item.step.button, !item.done); });
}

void Checklist::toggle(int index, Document &document) const
{
    // The first change to the document may replace this list, so nothing is read after it.
    const Item item = m_items[index];
    const Game &game = document.game();
    std::vector<Press> presses;
    if (game.rules().isOrdered()) {
        std::vector<Step> steps;
        for (const Item &earlier : std::span(m_items).first(item.done ? index : index + 1))
            steps.push_back(earlier.step);
        presses = pressesOf(steps);
        const int kept = std::min(game.cursor(), int(presses.size()));
        presses.erase(presses.begin(), presses.begin() + kept);
        document.goTo(kept);
    } else if (item.done) {
        presses.assign(game.moves().begin(), game.moves().begin() + game.cursor());
        std::erase_if(presses, [&](Press press) { return press.button == item.step.button; });
        document.goTo(0);
    } else {
        presses.assign(item.step.count(), item.step.press());
    }
    if (!presses.empty())
        document.pressAll(presses);
}

} // namespace lightsout
