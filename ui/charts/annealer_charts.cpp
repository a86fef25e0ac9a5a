#include "ui/charts/annealer_charts.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

HistoryChart::HistoryChart()
    : Chart("recentHistory",
            {tr("Recent history"),
             tr("last %n cycle(s); a dot is a poke", nullptr, AnnealerSnapshot::recentCycles),
             tr("cycle"), tr("errors")})
{
}

void HistoryChart::setSnapshot(const AnnealerSnapshot &snapshot)
{
    m_samples = snapshot.recent;
    m_firstCycle = snapshot.cycles - std::ssize(m_samples) + 1;
    if (m_samples.empty()) {
        setAxes({});
        return;
    }
    const auto [lowest, highest] =
        std::ranges::minmax(m_samples, {}, &AnnealerSnapshot::Sample::errors);
    const qint64 last = m_firstCycle + AnnealerSnapshot::recentCycles - 1;
    const AxisScale y = AxisScale::covering(lowest.errors, highest.errors, 4);
    setAxes(Axes{m_firstCycle, last, {m_firstCycle, last}, y});
}

void HistoryChart::paintData(QPainter &painter) const
{
    QPolygonF line;
    QList<QPointF> pokes;
    qint64 cycle = m_firstCycle;
    for (const auto &sample : m_samples) {
        const QRectF slot = slotRect(cycle++);
        const qreal y = yOf(sample.errors);
        line << QPointF(qRound(slot.left()), y) << QPointF(qRound(slot.right()), y);
        if (sample.poked)
            pokes << QPointF(qRound(slot.left()), y);
    }
    painter.setPen(QPen(theme().curve, 2, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    painter.drawPolyline(line);

    painter.setPen(QPen(theme().panel, 1.5));
    painter.setBrush(theme().warning);
    for (const QPointF &poke : pokes)
        painter.drawEllipse(poke, 4.2, 4.2);
}

QString HistoryChart::describeData() const
{
    using Sample = AnnealerSnapshot::Sample;
    const auto [lowest, highest] = std::ranges::minmax(m_samples, {}, &Sample::errors);
    return tr("Lately the errors ranged from %L1 to %L2, with %Ln poke(s). Now they are at %L3.",
              nullptr, int(std::ranges::count(m_samples, true, &Sample::poked)))
        .arg(lowest.errors)
        .arg(highest.errors)
        .arg(m_samples.back().errors);
}

QString HistoryChart::describeSlot(qint64 cycle) const
{
    if (cycle - m_firstCycle >= std::ssize(m_samples))
        return {};
    const auto [errors, poked] = m_samples[cycle - m_firstCycle];
    return (poked ? tr("cycle %L1: %Ln error(s), after a poke", nullptr, errors)
                  : tr("cycle %L1: %Ln error(s)", nullptr, errors))
        .arg(cycle);
}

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
