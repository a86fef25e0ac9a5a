#include "core/session/lesson_overlay.h"

#include "core/session/speeds.h"

#include <utility>

namespace lightsout {

Blackboard::Blackboard(const Document &document) : m_document(document)
{
    connect(&m_timer, &QTimer::timeout, this, &Blackboard::advance);
    connect(&document, &Document::aboutToChange, this, &Blackboard::stopDemonstration);
    connect(&document, &Document::modeChanged, this, &Blackboard::stopDemonstration);
    // Marks belong to one board. The lesson sets them again.
    connect(&document, &Document::changed, this, [this] { m_marks = {}; });
}

void Blackboard::setMarks(const BoardMarks &marks)
{
    if (std::exchange(m_marks, marks) != marks)
        emit changed();
}

void Blackboard::demonstrate(const Board &from, const std::vector<Cell> &presses)
{
    m_demonstration = {from, presses, 0, m_document.game().rules().darkBoard()};
    for (const Cell button : presses)
        m_demonstration->toCome.add(button, 1);
    m_timer.start(timeBetweenPresses(std::ssize(presses)));
    emit changed();
}

void Blackboard::stopDemonstration()
{
    m_timer.stop();
    if (std::exchange(m_demonstration, std::nullopt))
        emit changed();
}

std::optional<Cell> Blackboard::pointedButton() const
{
    return m_document.game().rules().isButton(m_pointedAt) ? std::optional(m_pointedAt)
                                                           : std::nullopt;
}

void Blackboard::pointAt(Cell cell)
{
    if (std::exchange(m_pointedAt, cell) != cell)
        emit pointed();
}

void Blackboard::advance()
{

    Demonstration &shown = *m_demonstration;
    if (const auto toCome = std::span(shown.presses).subspan(shown.made); !toCome.empty()) {
        for (const Cell button : toCome.first(
                 std::min<std::size_t>(toCome.size(), pressesAtOnce(std::ssize(shown.presses))))) {
            m_document.game().rules().press(shown.lights, button);
            shown.toCome.add(button, -1);
            ++shown.made;
        }
        emit changed();
        return;
    }
    const Board reached = shown.lights;
    stopDemonstration();
    emit demonstrated(reached);
}

} // namespace lightsout
