#include "core/picture/picture_grid.h"

#include <QLineF>

namespace lightsout {

namespace {

QTransform toUnitSquare(const Tiling &tiling)
{
    return QTransform::fromScale(1 / tiling.extent().width(), 1 / tiling.extent().height());
}

} // namespace

std::vector<Cell> PictureGrid::cells() const
{
    return infoOf(shape).tiling(size)->cells();
}

QRectF PictureGrid::unitBoxOf(Cell cell) const
{
    const std::unique_ptr<Tiling> tiling = infoOf(shape).tiling(size);
    QRectF box({}, tiling->pitch());
    box.moveCenter(tiling->centreOf(cell));
    return toUnitSquare(*tiling).mapRect(box);
}

QPolygonF PictureGrid::unitOutlineOf(Cell cell) const
{
    const std::unique_ptr<Tiling> tiling = infoOf(shape).tiling(size);
    return toUnitSquare(*tiling).map(QPolygonF(tiling->outlineOf(cell)));
}

QTransform PictureGrid::toPicture() const
{
    QTransform transform;
    QTransform::squareToQuad(corners, transform);
    return transform;
}

bool PictureGrid::isTurned() const
{
    const QPointF top = corners[1] - corners[0];
    return std::abs(top.y()) > std::abs(top.x());
}

std::optional<Cell> PictureGrid::cellAt(QPointF point) const
{
    if (!corners.containsPoint(point, Qt::OddEvenFill))
        return std::nullopt;
    const QPointF unit = toPicture().inverted().map(point);
    for (const Cell cell : cells()) {
        if (unitOutlineOf(cell).containsPoint(unit, Qt::OddEvenFill))
            return cell;
    }
    return std::nullopt;
}

QPolygonF cornersOf(const QRectF &box)
{
    return QList{box.topLeft(), box.topRight(), box.bottomRight(), box.bottomLeft()};
}

bool isUsableOutline(const QPolygonF &corners)
{
    constexpr double shortestEdge = 4;
    constexpr double leastTurn = 10;
    for (int index = 0; index < corners.size(); ++index) {
        const QLineF edge(corners[index], corners[(index + 1) % corners.size()]);
        const double turn = QLineF(edge.p2(), corners[(index + 2) % corners.size()]).angleTo(edge);
        if (edge.length() < shortestEdge || turn < leastTurn || turn > 180 - leastTurn)
            return false;
    }
    return corners.size() == 4;
}

} // namespace lightsout
