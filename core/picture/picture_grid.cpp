#include "core/picture/picture_grid.h"

#include <QLineF>

namespace lightsout {

std::vector<Cell> PictureGrid::cells() const
{
    std::vector<Cell> all;
    for (const Cell cell : size.cells()) {
        if (shape == Shape::Grid || RegularShape::filling(shape, size).contains(cell))
            all.push_back(cell);
    }
    return all;
}

QRectF PictureGrid::unitBoxOf(Cell cell) const
{
    const double width = 1.0 / size.width;
    if (shape == Shape::Grid)
        return {cell.column * width, double(cell.row) / size.height, width, 1.0 / size.height};
    // The tips of the first and the last row add a third of a row.
    const double height = 1 / (size.height + (1.0 / 3));
    return {RegularShape::filling(shape, size).halfSteps(cell) * width / 2,
            (cell.row + (1.0 / 6)) * height, width, height};
}

QPolygonF PictureGrid::unitOutlineOf(Cell cell) const
{
    const QRectF box = unitBoxOf(cell);
    if (shape == Shape::Grid)
        return cornersOf(box);
    const QPointF tip(0, box.height() / 6);
    return QList{QPointF(box.center().x(), box.top()) - tip,
                 box.topRight() + tip,
                 box.bottomRight() - tip,
                 QPointF(box.center().x(), box.bottom()) + tip,
                 box.bottomLeft() - tip,
                 box.topLeft() + tip};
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
