#pragma once

#include "core/board/grid.h"

#include <QList>
#include <QPointF>
#include <QSizeF>
#include <QString>

#include <array>
#include <memory>
#include <optional>
#include <vector>

namespace lightsout {

/// Which cells of a rectangle a shape uses, which of them touch, and where they lie in the plane.
/// Lengths are in tiles, from the top left. What is not overridden is as for squares.
class Tiling
{
public:
    /// A straight stretch of the outline: the cells at its ends, and the step that leads out.
    struct Border
    {
        Cell first;
        Cell last;
        Cell outward;
    };
    /// Two borders that meet when the shape is folded up.
    using Join = std::array<Border, 2>;

    /// A part of the shape with rows and columns of its own, and a cell's place in it.
    struct PlaceOnFace
    {
        QString face;
        Cell cell;
    };

    explicit Tiling(Size rectangle) : m_size(rectangle) {}
    virtual ~Tiling() = default;

    Size size() const { return m_size; }
    /// In reading order.
    std::vector<Cell> cells() const;
    /// The cell and those that touch it, in reading order.
    std::vector<Cell> neighbourhoodOf(Cell cell) const;
    /// The corners of its tile, clockwise.
    virtual QList<QPointF> outlineOf(Cell cell) const;

    virtual bool contains(Cell cell) const { return m_size.contains(cell); }
    /// Each row starts in the first column, and is written without the holes at its end.
    virtual bool hasRaggedRows() const { return false; }

    virtual QPointF centreOf(Cell cell) const { return {cell.column + 0.5, cell.row + 0.5}; }
    /// From a centre to the next in its row, and from a row to the next.
    virtual QSizeF pitch() const { return {1, 1}; }
    virtual QSizeF extent() const { return {qreal(m_size.width), qreal(m_size.height)}; }
    virtual int cornerCount() const { return 4; }

    /// A flat shape has no joins and no faces.
    bool isFlat() const { return joins().empty(); }
    virtual std::vector<Join> joins() const { return {}; }
    virtual std::optional<PlaceOnFace> placeOnFace(Cell) const { return std::nullopt; }

protected:
    /// Every cell touches itself.
    virtual bool touch(Cell a, Cell b) const;

private:
    Size m_size;
};

std::unique_ptr<Tiling> squareTiling(Size rectangle);
std::unique_ptr<Tiling> hexagonTiling(Size rectangle);
/// The net of a cube: a band of the left, front, right and back faces, with the top above the front
/// and the bottom below it.
std::unique_ptr<Tiling> cubeTiling(Size rectangle);

} // namespace lightsout
