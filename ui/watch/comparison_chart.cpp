#include "ui/watch/comparison_chart.h"

#include "ui/charts/chart.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace lightsout {

ComparisonChart::ComparisonChart()
{
    setObjectName("comparison");
    setAccessibleName(tr("Cycles to solve"));
    setToolTip(tr("A line reaches from the fastest run to the slowest. Its box holds the middle "
                  "half, and is split at the median."));
}

void ComparisonChart::setSeries(const QStringList &names, const std::vector<Race::Lane> &series)
{
    m_names = names;
    m_series = series;
    QStringList lines;
    for (int i = 0; i < std::ssize(series) && !series[i].cycles.empty(); ++i)
        lines << (tr("%1: %2.").arg(names[i], medianText(series[i])) + u' ' + cappedText(series[i]))
                     .trimmed();
    setAccessibleDescription(lines.join(u' '));
    setFixedHeight(int(names.size()) * rowHeight() + fontMetrics().height() + 2);
    update();
}

void ComparisonChart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(0.92));
    for (qint64 cycles = 1; cycles <= Race::cap; cycles *= 10) {
        const qreal x = xOf(cycles);
        for (int row = 0; row < m_names.size(); ++row)
            painter.fillRect(QRectF(x, row * rowHeight() + line + 4, 1, 2 * line), theme().line);
        const QString text = compactNumber(cycles);
        const int textWidth = painter.fontMetrics().horizontalAdvance(text);
        painter.setPen(theme().secondaryText);
        painter.drawText(
            QPointF(std::clamp<qreal>(x - textWidth / 2.0, 0, std::max(0, width() - textWidth)),
                    height() - 4),
            text);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = 0; row < m_names.size(); ++row)
        paintRow(painter, row);
}

qreal ComparisonChart::xOf(qint64 cycles) const
{
    return 3
           + (width() - 7) * std::log(qreal(std::max<qint64>(cycles, 1)))
                 / std::log(qreal(Race::cap));
}

void ComparisonChart::paintRow(QPainter &painter, int index) const
{
    const int line = fontMetrics().height();
    const QRect caption(0, index * rowHeight(), width(), line);
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.setPen(theme().text);
    painter.drawText(caption, Qt::AlignLeft, m_names[index]);
    if (index >= std::ssize(m_series) || m_series[index].cycles.empty())
        return;
    const Race::Lane &series = m_series[index];
    painter.setPen(series.capped > 0 ? theme().warning : theme().text);
    painter.drawText(caption, Qt::AlignRight,
                     series.capped > 0 ? cappedText(series) : medianText(series));

    const qreal y = caption.bottom() + 5 + line;
    const qreal half = 0.7 * line;
    const auto at = [&](double share) { return xOf(series.quantile(share)); };
    painter.setPen(QPen(theme().bar, 2));
    painter.setBrush(theme().bar);
    painter.drawLine(QPointF(at(0), y), QPointF(at(1), y));
    painter.drawRoundedRect(
        QRectF(QPointF(at(0.25) - 2, y - half), QPointF(at(0.75) + 2, y + half)), 3, 3);
    painter.fillRect(QRectF(at(0.5) - 1, y - half - 1, 2, 2 * half + 2), theme().text);
    if (series.capped > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().warning);
        painter.drawPolygon(QPolygonF({{width() - 1.5 * half, y - half},
                                       {qreal(width()), y},
                                       {width() - 1.5 * half, y + half}}));
    }
}

QString ComparisonChart::medianText(const Race::Lane &series)
{
    const qint64 median = series.quantile(0.5);
    return (median < Race::cap ? tr("median %1") : tr("median over %1")).arg(compactNumber(median));
}

QString ComparisonChart::cappedText(const Race::Lane &series)
{
    return series.capped > 0 ? tr("%Ln gave up", nullptr, series.capped) : QString();
}

} // namespace lightsout
