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
        m_fades[cell] = {m_clock.elapsed() - done, fadeMilliseconds};
    }
    if (!cells.empty() && !m_timer.isActive())
        m_timer.start(frameMilliseconds);
}

void LightFader::slowDown(Cell cell, qreal distance)
{
    if (const auto found = m_fades.find(cell); found != m_fades.end())
        found->second.duration = fadeMilliseconds * (1 + (0.6 * std::min(distance, 3.0)));
}

qreal LightFader::progress(Cell cell) const
{
    const auto found = m_fades.find(cell);
    if (found == m_fades.end())
        return 1;
    return std::min(1.0, qreal(m_clock.elapsed() - found->second.start) / found->second.duration);
}

void LightFader::advance()
{
    std::vector<Cell> cells;
    cells.reserve(m_fades.size());
    for (const auto &[cell, fade] : m_fades)
        cells.push_back(cell);
    std::erase_if(m_fades, [this](const auto &fade) { return progress(fade.first) >= 1; });
    if (m_fades.empty())
        m_timer.stop();
    emit advanced(cells);
}

} // namespace lightsout
