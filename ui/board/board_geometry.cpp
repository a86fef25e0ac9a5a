#include "ui/board/board_geometry.h"

#include <algorithm>

namespace lightsout {
namespace {

constexpr int smallestClickablePitch = 9;
/// A board that must scroll anyway gets larger tiles than the minimum.
constexpr int scrollingPitch = 26;
constexpr int smallestTilePitch = 4;
constexpr qreal largestPitch = 150;
/// A long strip, shrunk, keeps this thickness.
constexpr qreal thinnestGrid = 4;

int padding(BoardLook look)
{
    return look == BoardLook::Large ? 11 : 5;
}

} // namespace

BoardGeometry::BoardGeometry(Size size, QSize area, BoardLook look) : m_size(size)
{
    const qreal margin = padding(look);
    qreal pitch = std::min({(area.width() - 2 * margin) / size.width,
                            (area.height() - 2 * margin) / size.height, largestPitch});
    // Thousands of tiny tiles would take longer to draw than a frame lasts.
    if (pitch >= (size.cellCount() > maxCells ? smallestClickablePitch : smallestTilePitch))
        pitch = m_tilePitch = int(pitch);
    else if (pitch >= 2)
        pitch = int(pitch);

    const QSizeF grid(std::max(pitch * size.width, thinnestGrid),
                      std::max(pitch * size.height, thinnestGrid));
    const QPoint corner(int(area.width() - grid.width()) / 2,
                        int(area.height() - grid.height()) / 2);
    m_grid = {corner, grid};
    m_well = look == BoardLook::Large ? m_grid.adjusted(-margin, -margin, margin, margin)
                                      : QRectF({}, area);
}

bool BoardGeometry::alwaysScrolls(Size size)
{
    return size.cellCount() <= maxCells && (size.width > 100 || size.height > 60);
}

QSize BoardGeometry::minimumArea(Size size, BoardLook look, std::optional<int> zoom)
{
    const int usual = alwaysScrolls(size) ? scrollingPitch : smallestClickablePitch;
    // X11 cannot address a widget of more than 32,767 pixels.
    const int pitch = std::min(zoom.value_or(size.cellCount() > maxCells ? 0 : usual),
                               32'000 / std::max(size.width, size.height));
    return look == BoardLook::Large && pitch > 0 ? areaFor(size, pitch, look)
                                                 : areaFor({1, 1}, 40, look);
}

QSize BoardGeometry::areaFor(Size size, int pitch, BoardLook look)
{
    return QSize(size.width, size.height) * pitch + QSize(2, 2) * padding(look);
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    const qreal width = m_grid.width() / m_size.width;
    const qreal height = m_grid.height() / m_size.height;
    return {m_grid.left() + cell.column * width, m_grid.top() + cell.row * height, width, height};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    return m_grid.contains(point) ? std::optional(nearestCell(point)) : std::nullopt;
}

Cell BoardGeometry::nearestCell(QPointF point) const
{
    const QPointF inGrid = point - m_grid.topLeft();
    return {std::clamp(int(inGrid.y() * m_size.height / m_grid.height()), 0, m_size.height - 1),
            std::clamp(int(inGrid.x() * m_size.width / m_grid.width()), 0, m_size.width - 1)};
}

} // namespace lightsout
