#include "core/board/shapes.h"

#include <cstdlib>

namespace lightsout {

namespace {

/// The centre of a cell on the folded cube, in half cells: right, down and back.
std::array<int, 3> foldedCentre(Cell cell, int side)
{
    const int far = 2 * side;
    const int across = 2 * (cell.column % side) + 1;
    const int down = 2 * (cell.row % side) + 1;
    if (cell.row < side)
        return {across, 0, far - down};
    if (cell.row >= 2 * side)
        return {across, far, down};
    const std::array<std::array<int, 3>, 4> band{{{0, down, far - across},
                                                  {across, down, 0},
                                                  {far, down, across},
                                                  {far - across, down, far}}};
    return band[cell.column / side];
}

bool touchOnCube(Cell a, Cell b, int side)
{
    const std::array from = foldedCentre(a, side);
    const std::array to = foldedCentre(b, side);
    int distance = 0;
    for (std::size_t axis = 0; axis < from.size(); ++axis)
        distance += std::abs(from[axis] - to[axis]);
    return distance <= 2;
}

} // namespace

RegularShape RegularShape::filling(Shape shape, Size size)
{
    return {shape, shape == Shape::Hexagon ? (size.width + 1) / 2 : size.width / 4};
}

Size RegularShape::size() const
{
    return shape == Shape::Hexagon ? Size{2 * side - 1, 2 * side - 1} : Size{4 * side, 3 * side};
}

bool RegularShape::contains(Cell cell) const
{
    if (!size().contains(cell))
        return false;
    return shape == Shape::Hexagon ? cell.column < size().width - std::abs(cell.row - side + 1)
                                   : cell.row / side == 1 || cell.column / side == 1;
}

std::vector<Cell> RegularShape::neighbourhoodOf(Cell cell) const
{
    const auto touches = [&](Cell other) {
        if (shape == Shape::Cube)
            return touchOnCube(cell, other, side);
        return std::abs(other.row - cell.row) <= 1
               && std::abs(halfSteps(other) - halfSteps(cell)) <= 2;
    };
    std::vector<Cell> cells;
    for (Cell other; other.row < size().height; ++other.row) {
        for (other.column = 0; other.column < size().width; ++other.column) {
            if (contains(other) && touches(other))
                cells.push_back(other);
        }
    }
    return cells;
}

int RegularShape::halfSteps(Cell cell) const
{
    return 2 * cell.column + std::abs(cell.row - side + 1);
}

} // namespace lightsout
