#pragma once

#include "core/board/grid.h"

#include <QRectF>

#include <optional>

namespace lightsout {

enum class BoardLook {
    /// Glowing.
    Large,
    /// Flat, in a well that fills the widget, and shrunk as far as it takes to fit.
    Small,
};

/// Where a board's cells fall within a widget.
class BoardGeometry
{
public:
    BoardGeometry() = default;
    BoardGeometry(Size size, QSize area, BoardLook look);

    /// A strip that is too long to be shown whole at a size that can be clicked.
    static bool alwaysScrolls(Size size);
    /// The area in which the cells get this pitch.
    static QSize areaFor(Size size, int pitch, BoardLook look);
    /// The zoom, if one has been chosen, is the least distance between cells. Otherwise a board of
    /// up to maxCells stays large enough to click, and a larger one fits.
    static QSize minimumArea(Size size, BoardLook look, std::optional<int> zoom);

    /// The dark tray that holds the grid.
    QRectF well() const { return m_well; }
    QRectF grid() const { return m_grid; }
    /// The distance between cells in whole pixels; 0 if they are too small to draw as tiles.
    int tilePitch() const { return m_tilePitch; }

    QRectF cellRect(Cell cell) const;
    std::optional<Cell> cellAt(QPointF point) const;
    Cell nearestCell(QPointF point) const;

private:
    Size m_size;
    QRectF m_well;
    QRectF m_grid;
    int m_tilePitch = 0;
};

} // namespace lightsout
