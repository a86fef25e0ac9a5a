#include "core/session/annealer_pace.h"

#include "core/session/speeds.h"

namespace lightsout {

namespace {

constexpr int firstSpeed = 2;
constexpr int slowCyclesOfLaterRuns = 16;

} // namespace

AnnealerPace::AnnealerPace()
{
    m_holdTimer.setSingleShot(true);
    m_holdTimer.setInterval(std::chrono::seconds(5));
    connect(&m_holdTimer, &QTimer::timeout, this, &AnnealerPace::changed);
}

void AnnealerPace::startSlowly()
{
    m_holdTimer.stop();
    m_speed = firstSpeed;
    m_nextRiseAt = m_slowCycles;
    emit changed();
}

void AnnealerPace::goAtFullPace()
{
    m_holdTimer.stop();
    m_speed = fullPace;
    emit changed();
}

void AnnealerPace::follow(const AnnealerSnapshot &now)
{
    if (m_speed == firstSpeed && now.step && !now.step->poke.empty()) {
        m_holdTimer.start();
        emit changed();
    } else if (m_speed < fullPace && now.cycles >= m_nextRiseAt) {
        m_slowCycles = slowCyclesOfLaterRuns;
        m_speed = speeds.at(speedIndex(m_speed) + 1);
        m_nextRiseAt = now.cycles + m_speed; // A second from now.
        emit changed();
    }
}

} // namespace lightsout
