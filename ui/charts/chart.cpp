#include "ui/charts/chart.h"

#include "ui/theme/theme.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <utility>

namespace lightsout {
namespace {

constexpr qreal tickFontScale = 0.92;
constexpr int gap = 6;

} // namespace

Chart::Chart(const QString &name, Labels labels) : m_labels(std::move(labels))
{
    setObjectName(name);
    setAccessibleName(m_labels.title);
    setMouseTracking(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QString Chart::note() const
{
    const std::optional<qint64> slot = hoveredSlot();
    return slot ? describeSlot(*slot) : m_labels.description;
}

QSize Chart::minimumSizeHint() const
{
    return QSize(16, 7) * fontMetrics().height();
}

void Chart::setAxes(std::optional<Axes> axes)
{
    m_axes = std::move(axes);
    update();
}

QRectF Chart::plotArea() const
{
    const int line = fontMetrics().height();
    return QRectF(rect()).adjusted(line * 3.3 + gap, line * 1.9, -1, -2.1 * line);
}

QRectF Chart::slotRect(qint64 slot) const
{
    const QRectF area = plotArea();
    const qreal slotWidth = area.width() / qreal(m_axes->lastSlot - m_axes->firstSlot + 1);
    return {area.left() + qreal(slot - m_axes->firstSlot) * slotWidth, area.top(), slotWidth,
            area.height()};
}

qreal Chart::yOf(qint64 value) const
{
    const QRectF area = plotArea();
    return qRound(area.bottom() - m_axes->y.fraction(qreal(value)) * area.height());
}

void Chart::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintTitles(painter);
    if (!m_axes) {
        const QRectF area = plotArea();
        painter.drawText(area, Qt::AlignCenter, tr("No cycles yet"));
        painter.setPen(theme().line);
        painter.drawLines({QLineF(area.topLeft(), area.topRight()),
                           QLineF(area.bottomLeft(), area.bottomRight())});
        return;
    }
    if (const std::optional<qint64> slot = hoveredSlot())
        painter.fillRect(slotRect(*slot), theme().raised);
    paintTicks(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintData(painter);
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    m_mouse = event->position();
    update();
}

void Chart::leaveEvent(QEvent *)
{
    m_mouse.reset();
    update();
}

std::optional<qint64> Chart::hoveredSlot() const
{
    if (!m_axes || !m_mouse || !plotArea().contains(*m_mouse))
        return std::nullopt;
    const QRectF first = slotRect(m_axes->firstSlot);
    const qint64 slot = m_axes->firstSlot + qint64((m_mouse->x() - first.left()) / first.width());
    return describeSlot(slot).isEmpty() ? std::nullopt : std::optional(slot);
}

/// Leaves the painter with the pen and font of the axes.
void Chart::paintTitles(QPainter &painter) const
{
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, m_labels.title);
    const int room = width() - painter.fontMetrics().horizontalAdvance(m_labels.title) - 2 * gap;

    painter.setFont(font());
    painter.setPen(hoveredSlot() ? theme().text : theme().secondaryText);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignRight,
                     fontMetrics().elidedText(note(), Qt::ElideRight, room));

    const QRectF area = plotArea();
    painter.setFont(scaledFont(tickFontScale));
    painter.setPen(theme().secondaryText);
    painter.drawText(QRectF(area.left(), height() - line, area.width(), line), Qt::AlignCenter,
                     m_labels.xAxis);
    painter.save();
    painter.translate(0, area.center().y());
    painter.rotate(-90);
    painter.drawText(QRectF(-height(), 0, 2 * height(), line), Qt::AlignCenter, m_labels.yAxis);
    painter.restore();
}

void Chart::paintTicks(QPainter &painter) const
{
    const int line = fontMetrics().height();
    const QRectF area = plotArea();
    for (qint64 value = m_axes->y.low; value <= m_axes->y.high; value += m_axes->y.step) {
        const qreal y = yOf(value);
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), theme().line);
        painter.drawText(
            QRectF(0, y - line, area.left() - gap, 2 * line), Qt::AlignRight | Qt::AlignVCenter,
            value < 10'000 && m_axes->y.step < 500 ? QString::number(value) : compactNumber(value));
    }
    for (const qint64 slot : m_axes->labelledSlots) {
        const QString text = locale().toString(slot);
        const qreal textWidth = painter.fontMetrics().horizontalAdvance(text);
        const qreal x = std::min(std::max(slotRect(slot).center().x() - textWidth / 2, area.left()),
                                 area.right() - textWidth);
        painter.drawText(QPointF(x, area.bottom() + line), text);
    }
}

} // namespace lightsout
