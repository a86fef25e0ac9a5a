#include "ui/board/dial_layout.h"

#include "core/board/naming.h"

#include <QLineF>

#include <algorithm>

namespace lightsout {

namespace {

constexpr qreal ringSpacing = 0.66;
constexpr qreal innerRadius = 0.85;
/// From the end of a track to the centre of its arrow.
constexpr qreal arrowDistance = 0.85;

} // namespace

DialLayout::DialLayout(const Design &design)
    : hasRings(design.form() == Form::Rings)
    , lights(design.rules.size.width)
    , states(design.rules.states)
    , step(std::clamp(4.8 / (states - 1), 0.26, 1.2))
    , firstAngle(angleOf(0, design))
    , angleStep((reducedAmount(angleOf(1, design) - angleOf(0, design), 360) < 0 ? -360.0 : 360.0)
                / states)
{
}

QPointF DialLayout::placeOf(int light, qreal value) const
{
    if (hasRings)
        return origin
               + QLineF::fromPolar(radiusOf(light), 90 - firstAngle - value * angleStep).p2();
    return origin + QPointF((value - (states - 1) / 2.0) * step, light);
}

int DialLayout::valueAt(int light, QPointF point) const
{
    return std::ranges::min(std::views::iota(0, states), {}, [&, this](int value) {
        return QLineF(placeOf(light, value), point).length();
    });
}

std::optional<int> DialLayout::lightAt(QPointF point) const
{
    for (int light = 0; light < lights; ++light) {
        if (hasRings ? std::abs(QLineF(origin, point).length() - radiusOf(light)) <= ringSpacing / 2
                     : areaOf(light).contains(point))
            return light;
    }
    return std::nullopt;
}

QRectF DialLayout::areaOf(int light) const
{
    if (hasRings)
        return {origin - QPointF(ringSpacing / 2, radiusOf(light) + ringSpacing / 2),
                QSizeF(ringSpacing, ringSpacing)};
    const QPointF corner(0.45, 0.46);
    return {arrowOf(light, -1) - corner, arrowOf(light, 1) + corner};
}

QRectF DialLayout::bounds() const
{
    if (!hasRings)
        return (areaOf(0) | areaOf(lights - 1)).adjusted(0, -0.2, 0.2, 0.2);
    const QPointF corner = QPointF(1, 1) * (radiusOf(0) + ringSpacing * 0.7);
    return {origin - corner, origin + corner};
}

QPointF DialLayout::arrowOf(int light, int direction) const
{
    return placeOf(light, direction < 0 ? 0 : states - 1) + QPointF(direction * arrowDistance, 0);
}

qreal DialLayout::radiusOf(int light) const
{
    return innerRadius + ringSpacing * (lights - 1 - light);
}

} // namespace lightsout
