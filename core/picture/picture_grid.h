#pragma once

#include "core/board/rules.h"

#include <QPolygonF>
#include <QTransform>

namespace lightsout {

/// A board's cells, laid over a picture in perspective.
struct PictureGrid
{
    /// Of the rectangle around the board, in pixels, clockwise from its top left.
    QPolygonF corners;
    /// One with a flat tiling.
    Shape shape = defaultShape;
    /// Of the rectangle that holds the cells.
    Size size;

    bool operator==(const PictureGrid &) const = default;

    /// In reading order.
    std::vector<Cell> cells() const;
    /// Where the cell is within the unit square, which toPicture() maps onto the corners.
    QRectF unitBoxOf(Cell cell) const;
    QPolygonF unitOutlineOf(Cell cell) const;
    QTransform toPicture() const;
    /// Whether its rows run down the picture rather than across it.
    bool isTurned() const;

    QPointF centreOf(Cell cell) const { return toPicture().map(unitBoxOf(cell).center()); }
    std::optional<Cell> cellAt(QPointF point) const;
};

QPolygonF cornersOf(const QRectF &box);
/// Whether there are four corners that go clockwise around a convex area of some size.
bool isUsableOutline(const QPolygonF &corners);

} // namespace lightsout
