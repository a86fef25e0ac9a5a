#pragma once

#include "core/board/grid.h"

#include <array>
#include <vector>

namespace lightsout {

/// Every shape keeps its lights and buttons in the cells of a rectangle, so that one Board serves
/// them all. The cells that it does not use are holes.
enum class Shape {
    /// A wrapped grid of one row is a ring.
    Grid,
    /// Each row starts in the first column.
    Hexagon,
    /// Its net: a band of the left, front, right and back faces, with the top above the front and
    /// the bottom below it.
    Cube,
    /// One row of nodes.
    Network,
    /// Rows of lamps, and below them rows of levers.
    Levers,
};

/// For files and the command line, in the order of the shapes. Never translated.
inline constexpr std::array shapeKeys{"grid", "hexagon", "cube", "network", "levers"};

constexpr int maxNodes = 200;
constexpr int shortestSide = 2;

/// Whether one side gives the shape's size.
constexpr bool isRegular(Shape shape)
{
    return shape == Shape::Hexagon || shape == Shape::Cube;
}

/// A hexagon or a cube.
struct RegularShape
{
    Shape shape = Shape::Hexagon;
    int side = 0;

    /// The one whose rectangle has this width.
    static RegularShape filling(Shape shape, Size size);

    int longestSide() const { return shape == Shape::Hexagon ? 12 : 6; }
    Size size() const;
    bool contains(Cell cell) const;
    /// The cell and its neighbours, in reading order.
    std::vector<Cell> neighbourhoodOf(Cell cell) const;
    /// In a hexagon: how far the cell is from the left corner, in half cells.
    int halfSteps(Cell cell) const;
};

} // namespace lightsout
