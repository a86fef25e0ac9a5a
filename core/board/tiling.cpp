#include "core/board/tiling.h"

#include <QCoreApplication>
#include <QLineF>

#include <cstdlib>
#include <numbers>

namespace lightsout {

namespace {

class HexagonTiling : public Tiling
{
public:
    using Tiling::Tiling;

    bool contains(Cell cell) const override
    {
        return size().contains(cell) && cell.column < size().width - rowsFromMiddle(cell);
    }
    bool hasRaggedRows() const override { return true; }
    QPointF centreOf(Cell cell) const override
    {
        return {pitch().width() * (halfSteps(cell) + 1) / 2, pitch().height() * cell.row + 0.5};
    }
    QSizeF pitch() const override { return {std::numbers::sqrt3 / 2, 0.75}; }
    QSizeF extent() const override
    {
        return {pitch().width() * size().width, pitch().height() * (size().height - 1) + 1};
    }
    int cornerCount() const override { return 6; }

    QList<QPointF> outlineOf(Cell cell) const override
    {
        QList<QPointF> corners;
        for (int angle = 90; corners.size() < cornerCount(); angle -= 60)
            corners << centreOf(cell) + QLineF::fromPolar(0.5, angle).p2();
        return corners;
    }

private:
    bool touch(Cell a, Cell b) const override
    {
        return std::abs(a.row - b.row) <= 1 && std::abs(halfSteps(a) - halfSteps(b)) <= 2;
    }
    int rowsFromMiddle(Cell cell) const { return std::abs(cell.row - size().height / 2); }
    /// How far the cell is from the left corner, in half cells.
    int halfSteps(Cell cell) const { return 2 * cell.column + rowsFromMiddle(cell); }
};

class CubeTiling : public Tiling
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::CubeTiling)

public:
    using Tiling::Tiling;

    bool contains(Cell cell) const override
    {
        return size().contains(cell) && (faceOf(cell).row == 1 || faceOf(cell).column == 1);
    }
    QPointF centreOf(Cell cell) const override
    {
        return Tiling::centreOf(cell) + faceGap * QPointF(faceOf(cell).column, faceOf(cell).row);
    }
    QSizeF extent() const override { return Tiling::extent() + faceGap * QSizeF(3, 2); }

    std::vector<Join> joins() const override
    {
        constexpr Cell up{-1, 0};
        constexpr Cell down{1, 0};
        constexpr Cell left{0, -1};
        constexpr Cell right{0, 1};
        return {{border({0, 1}, left), border({1, 0}, up)},
                {border({0, 1}, right), border({1, 2}, up)},
                {border({0, 1}, up), border({1, 3}, up)},
                {border({1, 0}, left), border({1, 3}, right)},
                {border({2, 1}, left), border({1, 0}, down)},
                {border({2, 1}, right), border({1, 2}, down)},
                {border({2, 1}, down), border({1, 3}, down)}};
    }

    std::optional<PlaceOnFace> placeOnFace(Cell cell) const override
    {
        const QStringList band{tr("left face"), tr("front face"), tr("right face"),
                               tr("back face")};
        const QStringList column{tr("top face"), band[faceOf(cell).column], tr("bottom face")};
        return PlaceOnFace{column[faceOf(cell).row], {cell.row % side(), cell.column % side()}};
    }

private:
    static constexpr qreal faceGap = 0.16;

    int side() const { return size().width / 4; }
    /// The row and the column of its face in the net.
    Cell faceOf(Cell cell) const { return {cell.row / side(), cell.column / side()}; }

    Border border(Cell face, Cell outward) const
    {
        const Cell corner{face.row * side(), face.column * side()};
        const int last = side() - 1;
        return {{corner.row + (outward.row > 0 ? last : 0),
                 corner.column + (outward.column > 0 ? last : 0)},
                {corner.row + (outward.row < 0 ? 0 : last),
                 corner.column + (outward.column < 0 ? 0 : last)},
                outward};
    }

    /// The centre of a cell on the folded cube, in half cells: right, down and back.
    std::array<int, 3> foldedCentre(Cell cell) const
    {
        const int last = 2 * side();
        const int across = 2 * (cell.column % side()) + 1;
        const int down = 2 * (cell.row % side()) + 1;
        if (faceOf(cell).row == 0)
            return {across, 0, last - down};
        if (faceOf(cell).row == 2)
            return {across, last, down};
        const std::array<std::array<int, 3>, 4> band{{{0, down, last - across},
                                                      {across, down, 0},
                                                      {last, down, across},
                                                      {last - across, down, last}}};
        return band[faceOf(cell).column];
    }

    bool touch(Cell a, Cell b) const override
    {
        const std::array from = foldedCentre(a);
        const std::array to = foldedCentre(b);
        int distance = 0;
        for (std::size_t axis = 0; axis < from.size(); ++axis)
            distance += std::abs(from[axis] - to[axis]);
        return distance <= 2;
    }
};

} // namespace

std::vector<Cell> Tiling::cells() const
{
    std::vector<Cell> all;
    for (const Cell cell : m_size.cells()) {
        if (contains(cell))
            all.push_back(cell);
    }
    return all;
}

std::vector<Cell> Tiling::neighbourhoodOf(Cell cell) const
{
    std::vector<Cell> touching;
    for (Cell other; other.row < m_size.height; ++other.row) {
        for (other.column = 0; other.column < m_size.width; ++other.column) {
            if (contains(other) && touch(cell, other))
                touching.push_back(other);
        }
    }
    return touching;
}

QList<QPointF> Tiling::outlineOf(Cell cell) const
{
    const QPointF centre = centreOf(cell);
    return {centre + QPointF(-0.5, -0.5), centre + QPointF(0.5, -0.5), centre + QPointF(0.5, 0.5),
            centre + QPointF(-0.5, 0.5)};
}

bool Tiling::touch(Cell a, Cell b) const
{
    return std::abs(a.row - b.row) + std::abs(a.column - b.column) <= 1;
}

std::unique_ptr<Tiling> squareTiling(Size rectangle)
{
    return std::make_unique<Tiling>(rectangle);
}

std::unique_ptr<Tiling> hexagonTiling(Size rectangle)
{
    return std::make_unique<HexagonTiling>(rectangle);
}

std::unique_ptr<Tiling> cubeTiling(Size rectangle)
{
    return std::make_unique<CubeTiling>(rectangle);
}

} // namespace lightsout
