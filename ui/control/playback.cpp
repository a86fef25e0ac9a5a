#include "ui/control/playback.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace lightsout {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds slowestPress = 380ms;
constexpr std::chrono::milliseconds fastestPress = 16ms;
/// A long solution speeds up so as to take about this long.
constexpr std::chrono::milliseconds wholePlayback = 10s;

} // namespace

Playback::Playback(Document &document, Adviser &adviser) : m_document(document), m_adviser(adviser)
{
    connect(&m_timer, &QTimer::timeout, this, &Playback::pressNext);
    connect(&document, &Document::modeChanged, this, &Playback::stop);
    connect(&document, &Document::changed, this, [this] {
        if (!m_pressing || m_document.game().isAtGoal())
            stop();
    });
}

void Playback::start()
{
    m_document.setMode(Document::Mode::Play);
    if (!m_adviser.isOverlayShown())
        m_adviser.setOverlayShown(true);
    m_timer.start(slowestPress);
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
    if (!m_adviser.isSettled())
        return;
    const Board presses = m_adviser.overlay();
    if (presses.isDark()) {
        stop();
        return;
    }
    if (!m_document.game().allows(presses)) {
        // This would end in too many repeats. The hint knows what to do instead.
        stop();
        m_adviser.requestHint(Adviser::HintKind::Button);
        return;
    }
    const auto pace = std::max(wholePlayback / presses.total(), fastestPress);
    if (pace < m_timer.intervalAsDuration())
        m_timer.setInterval(pace);

    const QScopedValueRollback pressing(m_pressing, true);
    m_document.press(presses.litCells().front());
}

} // namespace lightsout
