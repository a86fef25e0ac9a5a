#include "ui/board/tile_set.h"

#include "ui/theme/theme.h"

#include <algorithm>

namespace lightsout {

bool TileSet::Key::isShaded() const
{
    // Below this pitch, shading is lost and only blurs the board.
    constexpr int smallestPitch = 18;
    return look != BoardLook::Small && pitch >= smallestPitch && !colours->isPaper;
}

QRectF TileSet::tileRect(const QRectF &cell) const
{
    if (key.isShaded())
        return grown(cell, -(qRound(0.05 * key.pitch) + 0.5));
    // A gap of whole pixels keeps small tiles sharp.
    return key.pitch < 14 ? cell.adjusted(0, 0, -1, -1) : grown(cell, -qRound(0.05 * key.pitch));
}

qreal TileSet::radius() const
{
    return 0.14 * key.pitch;
}

QPainterPath TileSet::outline(const QRectF &tile, qreal spread) const
{
    const QRectF box = grown(tile, spread);
    const qreal rounding = std::max(0.0, radius() + spread);
    QPainterPath path;
    if (key.shape.isSquare()) {
        path.addRoundedRect(box, rounding, rounding);
    } else if (key.shape.isDisc()) {
        path.addEllipse(box);
    } else {
        // Each corner is cut off by a curve from one side to the next.
        const auto corner = [&](int index) {
            return box.center()
                   + QLineF::fromPolar(0.52 * box.height(), 90 + 360 * index / key.shape.corners)
                         .p2();
        };
        const qreal cut = std::min(0.5, rounding / box.height());
        path.moveTo(corner(0) + (corner(1) - corner(0)) * cut);
        for (int i = 1; i <= key.shape.corners; ++i) {
            path.lineTo(corner(i) + (corner(i - 1) - corner(i)) * cut);
            path.quadTo(corner(i), corner(i) + (corner(i + 1) - corner(i)) * cut);
        }
        path.closeSubpath();
    }
    return path;
}

QPainterPath TileSet::leverOutline(const QRectF &tile, qreal spread) const
{
    const qreal inset = 0.17 * tile.height();
    QPainterPath path;
    path.addRoundedRect(grown(tile.adjusted(0, inset, 0, -inset), spread), radius() + spread,
                        radius() + spread);
    return path;
}

int TileSet::glowMargin() const
{
    return key.isShaded() ? std::min(key.pitch / 7, 15) : 0;
}

} // namespace lightsout
