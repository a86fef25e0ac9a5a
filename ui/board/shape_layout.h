#pragma once

#include "ui/board/dial_layout.h"

#include <QPointF>
#include <QSizeF>

#include <map>

namespace lightsout {

/// The outline of a tile: a disc, or a regular polygon with rounded corners.
struct TileShape
{
    int corners = 4;

    static TileShape disc() { return {0}; }
    bool isDisc() const { return corners == 0; }
    bool isSquare() const { return corners == 4; }
    bool operator==(const TileShape &) const = default;
};

/// Where a shape puts its lights and buttons. Lengths are in tiles, from the top left.
struct ShapeLayout
{
    struct Options
    {
        /// Leave room for the names.
        bool labelled = false;
        /// Put a network on a circle, so that its nodes stay put while edges are added.
        bool steady = false;
    };

    ShapeLayout() = default;
    /// A plain grid.
    explicit ShapeLayout(Size gridSize) : size(gridSize), extent(gridSize.width, gridSize.height) {}
    ShapeLayout(const Design &design, Options options);

    /// A plain grid lists no cells, since it may have a million.
    bool isGrid() const { return centres.empty(); }
    bool contains(Cell cell) const
    {
        return isGrid() ? size.contains(cell) : centres.contains(cell);
    }
    /// Otherwise it is a slider or a ring.
    bool isTile(Cell cell) const { return !dials || cell.row > 0; }
    /// Where an arrow key leads. Left and right pass through every cell in turn, and up and down go
    /// to the nearest in that direction.
    Cell stepFrom(Cell cell, Cell step) const;

    Size size;
    QSizeF extent;
    TileShape tile;
    std::optional<DialLayout> dials;
    /// Also of the holes that could be filled.
    std::map<Cell, QPointF> centres;
    /// The centre of each name, and the room that one has.
    std::map<Cell, QPointF> labels;
    qreal labelWidth = 0;
    qreal labelHeight = 0;
    int labelLines = 1;
    /// The names are on the tiles, for want of room between them.
    bool labelsOnTiles = false;
    /// A single row has its counts of presses above the tiles.
    bool countsAbove = false;
    /// The cells in the order of the left and right keys. In a ring the first follows the last.
    std::vector<Cell> path;
    bool isClosed = false;
};

} // namespace lightsout
