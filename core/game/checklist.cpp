#include "core/game/checklist.h"

#include <algorithm>

namespace lightsout {

Checklist::Checklist(const Game &game, const Answer &answer, std::optional<Cell> first)
{
    if (game.rules().isOrdered()) {
        for (const Cell button : std::span(game.moves()).first(game.cursor()))
            m_steps.push_back({button, 1, true});
        for (const Cell button : answer.order)
            m_steps.push_back({button});
        return;
    }
    for (const Cell button : game.pressed().litCells())
        m_steps.push_back({button, game.pressed().at(button), true});

    for (const Cell button : answer.presses.litCells())
        m_steps.push_back({button, answer.presses.at(button)});
    std::ranges::sort(m_steps, {}, [&](const Step &step) {
        const bool comesLater = first && !step.done;
        return std::tuple(comesLater, comesLater && step.button != first, step.button, !step.done);
    });
}

void Checklist::toggle(int index, Document &document) const
{
    // The first change to the document may replace this list, so nothing is read after it.
    const Step step = m_steps[index];
    const Game &game = document.game();
    std::vector<Cell> presses;
    if (game.rules().isOrdered()) {
        for (int i = game.cursor(); i <= index; ++i)
            presses.push_back(m_steps[i].button);
        document.goTo(std::min(index, game.cursor()));
    } else if (step.done) {
        presses.assign(game.moves().begin(), game.moves().begin() + game.cursor());
        std::erase(presses, step.button);
        document.goTo(0);
    } else {
        presses.assign(step.times, step.button);
    }
    if (!presses.empty())
        document.pressAll(presses);
}

} // namespace lightsout
