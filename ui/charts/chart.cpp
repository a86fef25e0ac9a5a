#include "ui/charts/chart.h"

#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"
#include "ui/widgets/arrow_keys.h"

#include <QAccessible>
#include <QCoreApplication>
#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <array>
#include <utility>

namespace lightsout {

namespace {

constexpr qreal tickFontScale = 0.92;
constexpr int labelGap = 6;

} // namespace

Chart::Chart(const QString &name, Labels labels) : m_labels(std::move(labels))
{
    setObjectName(name);
    setAccessibleName(m_labels.title);
    setMouseTracking(true);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

QString Chart::note() const
{
    const std::optional<qint64> slot = pickedSlot();
    return slot ? describeSlot(*slot) : m_labels.description;
}

QString Chart::summary() const
{
    return m_axes ? describeData() : tr("No cycles yet");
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
    return QRectF(rect()).adjusted(line * 3.3 + labelGap, line * 1.9, -1, -2.1 * line);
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
    if (hasFocus()) {
        painter.setPen(QPen(theme().text, 2));
        painter.drawRect(plotArea().adjusted(-2, -4, -1, 2));
    }
    paintTitles(painter);
    if (!m_axes) {
        const QRectF area = plotArea();
        painter.drawText(area, Qt::AlignCenter, summary());
        painter.setPen(theme().line);
        painter.drawLines({QLineF(area.topLeft(), area.topRight()),
                           QLineF(area.bottomLeft(), area.bottomRight())});
        return;
    }
    if (const std::optional<qint64> slot = pickedSlot())
        painter.fillRect(slotRect(*slot), theme().raised);
    paintTicks(painter);
    painter.setRenderHint(QPainter::Antialiasing);
    paintData(painter);
}

void Chart::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_axes || !plotArea().contains(event->position())) {
        pick({});
        return;
    }
    const QRectF first = slotRect(m_axes->firstSlot);
    pick(qint64((event->position().x() - first.left()) / first.width()));
}

void Chart::leaveEvent(QEvent *)
{
    pick({});
}

void Chart::keyPressEvent(QKeyEvent *event)
{
    const int step = arrowStep(event->key()).value_or(Cell{}).column;
    if (step == 0 || !m_axes) {
        QWidget::keyPressEvent(event);
        return;
    }
    pick(std::clamp<qint64>(m_picked ? *m_picked + step : 0, 0,
                            m_axes->lastSlot - m_axes->firstSlot));
    announce(this, note());
}

void Chart::focusInEvent(QFocusEvent *)
{
    // A screen reader may remember the summary from an earlier visit.
    QAccessibleEvent changed(this, QAccessible::DescriptionChanged);
    QAccessible::updateAccessibility(&changed);
    update();
}

void Chart::focusOutEvent(QFocusEvent *)
{
    pick({});
}

std::optional<qint64> Chart::pickedSlot() const
{
    if (!m_axes || !m_picked)
        return std::nullopt;
    const qint64 slot = std::min(m_axes->firstSlot + *m_picked, m_axes->lastSlot);
    return describeSlot(slot).isEmpty() ? std::nullopt : std::optional(slot);
}

void Chart::pick(std::optional<qint64> offset)
{
    m_picked = offset;
    update();
}

/// Leaves the painter with the pen and font of the axes.
void Chart::paintTitles(QPainter &painter) const
{
    const int line = fontMetrics().height();
    painter.setFont(scaledFont(1, QFont::DemiBold));
    painter.setPen(theme().text);
    painter.drawText(rect(), Qt::AlignTop | Qt::AlignLeft, m_labels.title);
    const int room =
        width() - painter.fontMetrics().horizontalAdvance(m_labels.title) - 2 * labelGap;

    painter.setFont(font());
    painter.setPen(pickedSlot() ? theme().text : theme().secondaryText);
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
        painter.drawText(QRectF(0, y - line, area.left() - labelGap, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter,
                         value < 10'000 && m_axes->y.step < 500 ? locale().toString(value)
                                                                : compactNumber(value));
    }
    for (const qint64 slot : m_axes->labelledSlots) {
        const QString text = locale().toString(slot);
        const qreal textWidth = painter.fontMetrics().horizontalAdvance(text);
        const qreal x = std::min(std::max(slotRect(slot).center().x() - textWidth / 2, area.left()),
                                 area.right() - textWidth);
        painter.drawText(QPointF(x, area.bottom() + line), text);
    }
}

AxisScale AxisScale::covering(qint64 lowest, qint64 highest, int maxSteps)
{
    highest = std::max(highest, lowest + 1);
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 step : {power, 2 * power, 5 * power}) {
            const qint64 first = lowest / step;
            const qint64 last = (highest + step - 1) / step;
            if (last - first <= maxSteps)
                return {first * step, last * step, step};
        }
    }
}

QString compactNumber(qint64 value)
{
    static constexpr std::array forms{
        //: thousands
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1k"),
        //: millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1M"),
        //: thousand millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1B"),
        //: million millions
        QT_TRANSLATE_NOOP("lightsout::AxisScale", "%1T"),
    };
    QString text = QLocale().toString(value);
    auto scaled = double(value);
    for (const char *form : forms) {
        if (scaled < 999.5)
            break;
        scaled /= 1000;
        text = QCoreApplication::translate("lightsout::AxisScale", form)
                   .arg(QLocale().toString(scaled, 'g', 3));
    }
    return text;
}

} // namespace lightsout
