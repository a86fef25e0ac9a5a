#include "core/session/lesson_overlay.h"

#include "core/session/speeds.h"

#include <utility>

namespace lightsout {

LessonOverlay::LessonOverlay(const Document &document) : m_document(document)
{
    connect(&m_timer, &QTimer::timeout, this, &LessonOverlay::advance);
}

void LessonOverlay::setMarks(const BoardMarks &marks)
{
    if (std::exchange(m_marks, marks) != marks)
        emit changed();
}

void LessonOverlay::demonstrate(const Board &from, const std::vector<Press> &presses)
{
    m_demonstration = {from, presses, 0, m_document.game().rules().darkBoard()};
    for (const auto [button, direction] : presses)
        m_demonstration->toCome.add(button, 1);
    m_timer.start(timeBetweenPresses(std::ssize(presses)));
    emit changed();
}

void LessonOverlay::stopDemonstration()
{
    m_timer.stop();
    if (std::exchange(m_demonstration, std::nullopt))
        emit changed();
}

std::optional<Cell> LessonOverlay::pointedButton() const
{
    return m_document.game().rules().isButton(m_pointedAt) ? std::optional(m_pointedAt)
                                                           : std::nullopt;
}

void LessonOverlay::pointAt(Cell cell)
{
    if (std::exchange(m_pointedAt, cell) != cell)
        emit pointed();
}

void LessonOverlay::advance()
{

    Demonstration &shown = *m_demonstration;
    if (const auto toCome = std::span(shown.presses).subspan(shown.made); !toCome.empty()) {
        for (const auto [button, direction] : toCome.first(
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
