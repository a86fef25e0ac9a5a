#include "ui/widgets/stars.h"

#include "core/levels/progress.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"

#include <QPainter>

namespace lightsout {

QPolygonF starOutline(QPointF centre, qreal radius)
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal length = corner % 2 == 0 ? radius : 0.48 * radius;
        points << centre + QLineF::fromPolar(length, 90 + 36 * corner).p2();
    }
    return points;
}

void paintStars(QPainter &painter, const QRectF &rect, qreal earned)
{
    const qreal size = rect.height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < maxStars; ++i) {
        const QPointF centre = rect.center() + QPointF((i - 1) * size, 0.04 * size);
        const qreal scale = QEasingCurve(QEasingCurve::OutBack).valueForProgress(earned - i);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(earned >= i + 1 ? theme().curve : theme().secondaryText, 1,
                            Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(starOutline(centre, 0.45 * size));
        painter.setBrush(theme().curve);
        painter.setPen(Qt::NoPen);
        painter.drawPolygon(starOutline(centre, 0.45 * size * scale));
    }
    painter.restore();
}

Stars::Stars(int starSize)
{
    setFixedSize(maxStars * starSize, starSize);
    m_arrival.setStartValue(-qreal(firstMilliseconds) / stepMilliseconds);
    m_arrival.setEndValue(qreal(maxStars));
    m_arrival.setDuration(firstMilliseconds + (maxStars * stepMilliseconds));
    connect(&m_arrival, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Stars::setEarned(int earned)
{
    m_earned = earned;
    renameAccessible(this, tr("%n star(s)", nullptr, earned));
    update();
}

void Stars::animateArrival()
{
    m_arrival.stop();
    m_arrival.start();
}

void Stars::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintStars(
        painter, rect(),
        std::min<qreal>(m_earned, isArriving() ? m_arrival.currentValue().toReal() : maxStars));
}

} // namespace lightsout
