#include "ui/charts/histogram_chart.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

HistogramChart::HistogramChart()
    : Chart("fullHistory", {tr("Full history"), tr("cycles spent at each error count"),
                            tr("errors"), tr("cycles")})
{
}

void HistogramChart::setSnapshot(const AnnealerSnapshot &snapshot)
{
    m_cycles = snapshot.histogram;
    m_currentErrors = snapshot.errors;
    if (m_cycles.empty()) {
        setAxes({});
        return;
    }
    // A small board's axis starts at 0, which is where the annealer is heading.
    const qint64 highest = std::max<qint64>(std::ssize(m_cycles) - 1, 5);
    const AxisScale x = AxisScale::covering(highest > 40 ? snapshot.fewestErrors : 0, highest, 6);
    Axes axes{x.low, highest + 1, {}, AxisScale::covering(0, std::ranges::max(m_cycles), 4)};
    for (qint64 errors = x.low; errors <= axes.lastSlot; errors += x.step)
        axes.labelledSlots.push_back(errors);
    setAxes(axes);
}

void HistogramChart::paintData(QPainter &painter) const
{
    const bool thin = slotRect(0).width() < 5;
    painter.setRenderHint(QPainter::Antialiasing, !thin);
    painter.setPen(Qt::NoPen);
    for (qint64 errors = 0; errors < std::ssize(m_cycles); ++errors) {
        if (m_cycles[errors] == 0)
            continue;
        QRectF bar = slotRect(errors);
        // The rarest count still shows.
        bar.setTop(std::min(yOf(m_cycles[errors]), bar.bottom() - 1.5));
        const QColor colour = errors == m_currentErrors ? theme().curve : theme().bar;
        if (thin) {
            painter.fillRect(bar.toAlignedRect(), colour);
        } else {
            const qreal inset = 0.12 * bar.width();
            painter.setBrush(colour);
            painter.setPen(errors == m_currentErrors ? QPen(theme().text, 1.5) : QPen(Qt::NoPen));
            painter.drawRoundedRect(bar.adjusted(inset, 0, -inset, 0), 2, 2);
        }
    }
}

QString HistogramChart::describeData() const
{
    const auto fewest = std::ranges::find_if(m_cycles, [](qint64 cycles) { return cycles > 0; });
    return tr("Over the whole run the errors ranged from %L1 to %L2, and were most often %L3.")
        .arg(fewest - m_cycles.begin())
        .arg(m_cycles.size() - 1)
        .arg(std::ranges::max_element(m_cycles) - m_cycles.begin());
}

QString HistogramChart::describeSlot(qint64 errors) const
{
    const qint64 cycles = errors < std::ssize(m_cycles) ? m_cycles[errors] : 0;
    return tr("cycles at %Ln error(s): %L1", nullptr, int(errors)).arg(cycles);
}

} // namespace lightsout
