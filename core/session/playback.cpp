#include "core/session/playback.h"

#include "core/session/speeds.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lightsout {
Playback::Playback(Document &document, Adviser &adviser) : m_document(document), m_adviser(adviser)
{
    connect(&m_timer, &QTimer::timeout, this, &Playback::pressNext);
}

void Playback::follow()
{
    if (!m_pressing || m_document.game().isAtGoal())
        stop();
}

void Playback::start()
{
    if (!m_adviser.isOverlayShown())
        m_adviser.setOverlayShown(true);
    m_pressesAtOnce = 1;
    m_timer.start(timeBetweenPresses(1));
    emit runningChanged();
}

void Playback::stop()
{
    if (!isRunning())
        return;
    m_timer.stop();
    emit runningChanged();
}

void Playback::pressNext()
{
    if (!m_adviser.isWorthFollowing())
        return;
    const Board presses = m_adviser.overlay();
    if (presses.isDark()) {
        stop();
        return;
    }
    if (!m_document.game().allows(presses)) {
        // This would end in too many repeats. The hint knows what to do instead.
        stop();
        m_adviser.requestHint(Adviser::HintStep::Press);
        return;
    }
    const auto pace = timeBetweenPresses(presses.total());
    if (pace < m_timer.intervalAsDuration())
        m_timer.setInterval(pace);

    const QScopedValueRollback pressing(m_pressing, true);
    m_pressesAtOnce = std::max(m_pressesAtOnce, pressesAtOnce(presses.total()));
    m_document.markRevealed();
    if (!m_document.pressAll(m_adviser.overlaySequence(m_pressesAtOnce)))
        stop();
}

} // namespace lightsout
