#include "ui/widgets/stars.h"

#include "core/levels/progress.h"
#include "ui/theme/theme.h"
#include "ui/widgets/announcer.h"

#include <QPainter>

namespace lightsout {
namespace {

QPolygonF star(QPointF centre, qreal radius)
{
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal length = corner % 2 == 0 ? radius : 0.48 * radius;
        points << centre + QLineF::fromPolar(length, 90 + 36 * corner).p2();
    }
    return points;
}

} // namespace

void paintStars(QPainter &painter, const QRectF &rect, int earned)
{
    const qreal size = rect.height();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int i = 0; i < maxStars; ++i) {
        const bool solid = i < earned;
        painter.setBrush(solid ? QBrush(theme().curve) : QBrush());
        painter.setPen(QPen(solid ? theme().curve : theme().secondaryText, 1, Qt::SolidLine,
                            Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolygon(
            star(rect.center() + QPointF((i - 1) * size, 0.04 * size), 0.45 * size));
    }
    painter.restore();
}

Stars::Stars(int starSize)
{
    setFixedSize(maxStars * starSize, starSize);
}

void Stars::setEarned(int earned)
{
    m_earned = earned;
    renameAccessible(this, tr("%n star(s)", nullptr, earned));
    update();
}

void Stars::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintStars(painter, rect(), m_earned);
}

} // namespace lightsout
