#include "ui/board/light_fader.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int fadeMilliseconds = 140;
/// A fade starts this far in, so that the very first frame answers the click.
constexpr int headStart = 20;
constexpr int frameMilliseconds = 16;

} // namespace

LightFader::LightFader()
{
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &LightFader::advance);
}

void LightFader::start(const std::vector<Cell> &cells)
{
    for (const Cell cell : cells) {
        // A light that turns back in mid-fade goes on from the brightness that it has.
        const int done = std::max(headStart, qRound((1 - progress(cell)) * fadeMilliseconds));
        m_startTimes[cell] = m_clock.elapsed() - done;
    }
    if (!cells.empty() && !m_timer.isActive())
        m_timer.start(frameMilliseconds);
}

qreal LightFader::progress(Cell cell) const
{
    const auto found = m_startTimes.find(cell);
    if (found == m_startTimes.end())
        return 1;
    return std::min(1.0, qreal(m_clock.elapsed() - found->second) / fadeMilliseconds);
}

void LightFader::advance()
{
    std::vector<Cell> cells;
    cells.reserve(m_startTimes.size());
    for (const auto &[cell, time] : m_startTimes)
        cells.push_back(cell);
    std::erase_if(m_startTimes, [this](const auto &fade) { return progress(fade.first) >= 1; });
    if (m_startTimes.empty())
        m_timer.stop();
    emit advanced(cells);
}

} // namespace lightsout
