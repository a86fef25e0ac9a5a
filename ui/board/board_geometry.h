#pragma once

#include "ui/board/shape_layout.h"

#include <QRectF>

#include <optional>

namespace lightsout {

enum class BoardLook {
    /// Glowing, with the names, and never too small to click.
    Large,
    /// Glowing, in a well that fills the widget, and shrunk as far as it takes to fit.
    Medium,
    /// The same, but flat and with less margin.
    Small,
};

/// Where a board's cells fall within a widget.
class BoardGeometry
{
public:
    BoardGeometry() = default;
    BoardGeometry(ShapeLayout layout, QSize area, BoardLook look);

    const ShapeLayout &layout() const { return m_layout; }

    /// A strip that is too long to be shown whole at a size that can be clicked.
    static bool alwaysScrolls(const ShapeLayout &layout);
    /// The area in which the cells get this pitch.
    static QSize areaFor(QSizeF extent, int pitch, BoardLook look);
    /// The zoom, if one has been chosen, is the least distance between cells. Otherwise a board of
    /// up to maxCells stays large enough to click, and a larger one fits.
    static QSize minimumArea(const ShapeLayout &layout, BoardLook look, std::optional<int> zoom);

    /// The dark tray that holds the grid.
    QRectF well() const { return m_well; }
    QRectF grid() const { return m_grid; }
    /// The distance between cells in whole pixels; 0 if they are too small to draw as tiles.
    int tilePitch() const { return m_tilePitch; }

    /// A point of the layout, in the widget.
    QPointF pointAt(QPointF inTiles) const { return m_grid.topLeft() + inTiles * m_scale; }
    QPointF inTiles(QPointF point) const { return (point - m_grid.topLeft()) / m_scale; }
    /// The square around a tile, or see DialLayout::areaOf(). Empty for a cell that is outside the
    /// shape.
    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    Cell nearestCell(QPointF point) const;
    /// The square around the arrow that makes this press. Empty where a tile is too small for one.
    QRectF arrowRect(Press press) const;

private:
    ShapeLayout m_layout;
    qreal m_scale = 1;
    QRectF m_well;
    QRectF m_grid;
    int m_tilePitch = 0;
};

} // namespace lightsout
