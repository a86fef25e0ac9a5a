#include "ui/board/tile_style.h"

#include "ui/theme/theme.h"

#include <algorithm>

namespace lightsout {

QColor TileStyle::colourOf(int value) const
{
    if (value < std::ssize(ownColours))
        return QColor::fromRgb(ownColours[value]);
    return value == 0 ? colours->unlit : litColour(value);
}

bool TileStyle::isShaded() const
{
    // Below this pitch, shading is lost and only blurs the board.
    constexpr int smallestPitch = 18;
    return look != BoardLook::Small && pitch >= smallestPitch && !colours->isPaper
           && ownColours.empty();
}

QRectF TileStyle::tileRect(const QRectF &cell) const
{
    if (isShaded())
        return grown(cell, -(qRound(0.05 * pitch) + 0.5));
    // A gap of whole pixels keeps small tiles sharp.
    return pitch < 14 ? cell.adjusted(0, 0, -1, -1) : grown(cell, -qRound(0.05 * pitch));
}

qreal TileStyle::radius() const
{
    return 0.14 * pitch;
}

QPainterPath TileStyle::outline(const QRectF &tile, qreal spread) const
{
    const QRectF box = grown(tile, spread);
    const qreal rounding = std::max(0.0, radius() + spread);
    QPainterPath path;
    if (shape.isSquare()) {
        path.addRoundedRect(box, rounding, rounding);
    } else if (shape.isDisc()) {
        path.addEllipse(box);
    } else {
        // Each corner is cut off by a curve from one side to the next.
        const auto corner = [&](int index) {
            return box.center()
                   + QLineF::fromPolar(0.52 * box.height(), 90 + 360.0 * index / shape.corners)
                         .p2();
        };
        const qreal cut = std::min(0.5, rounding / box.height());
        path.moveTo(corner(0) + (corner(1) - corner(0)) * cut);
        for (int i = 1; i <= shape.corners; ++i) {
            path.lineTo(corner(i) + (corner(i - 1) - corner(i)) * cut);
            path.quadTo(corner(i), corner(i) + (corner(i + 1) - corner(i)) * cut);
        }
        path.closeSubpath();
    }
    return path;
}

QPainterPath TileStyle::leverOutline(const QRectF &tile, qreal spread) const
{
    const qreal inset = 0.17 * tile.height();
    QPainterPath path;
    path.addRoundedRect(grown(tile.adjusted(0, inset, 0, -inset), spread), radius() + spread,
                        radius() + spread);
    return path;
}

int TileStyle::glowMargin() const
{
    return isShaded() ? std::min(pitch / 7, 15) : 0;
}

} // namespace lightsout
