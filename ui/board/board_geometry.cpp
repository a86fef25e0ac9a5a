#include "ui/board/board_geometry.h"

#include <QLineF>
#include <QtMath>

#include <algorithm>

namespace lightsout {
namespace {

constexpr int smallestClickablePitch = 9;
/// A board that must scroll anyway gets larger tiles than the minimum.
constexpr int scrollingPitch = 26;
constexpr int smallestLabelledPitch = 16;
constexpr int smallestTilePitch = 4;
constexpr qreal largestPitch = 150;
/// A long strip, shrunk, keeps this thickness.
constexpr qreal thinnestGrid = 4;

bool isHuge(const ShapeLayout &layout)
{
    return layout.isGrid() && layout.size.cellCount() > maxCells;
}

int padding(BoardLook look)
{
    return look == BoardLook::Small ? 5 : 11;
}

} // namespace

BoardGeometry::BoardGeometry(ShapeLayout layout, QSize area, BoardLook look)
    : m_layout(std::move(layout))
{
    const QSizeF extent = m_layout.extent;
    const qreal margin = padding(look);
    qreal pitch = std::min({(area.width() - 2 * margin) / extent.width(),
                            (area.height() - 2 * margin) / extent.height(), largestPitch});
    // Thousands of tiny tiles would take longer to draw than a frame lasts.
    if (!m_layout.isGrid() && pitch < smallestTilePitch)
        m_tilePitch = 3;
    else if (pitch >= (isHuge(m_layout) ? smallestClickablePitch : smallestTilePitch))
        pitch = m_tilePitch = int(pitch);
    else if (pitch >= 2)
        pitch = int(pitch);

    m_scale = pitch;
    const QSizeF grid = (extent * pitch).expandedTo({thinnestGrid, thinnestGrid});
    const QPoint corner(int(area.width() - grid.width()) / 2,
                        int(area.height() - grid.height()) / 2);
    m_grid = {corner, grid};
    m_well = look == BoardLook::Large ? m_grid.adjusted(-margin, -margin, margin, margin)
                                      : QRectF({}, area);
}

bool BoardGeometry::alwaysScrolls(const ShapeLayout &layout)
{
    return !isHuge(layout) && (layout.extent.width() > 100 || layout.extent.height() > 60);
}

QSize BoardGeometry::minimumArea(const ShapeLayout &layout, BoardLook look, std::optional<int> zoom)
{
    const int usual = alwaysScrolls(layout) ? scrollingPitch
                                            : (layout.labels.empty() ? smallestClickablePitch
                                                                     : smallestLabelledPitch);
    // X11 cannot address a widget of more than 32,767 pixels.
    const int pitch =
        std::min(zoom.value_or(isHuge(layout) ? 0 : usual),
                 int(32'000 / std::max(layout.extent.width(), layout.extent.height())));
    return look == BoardLook::Large && pitch > 0 ? areaFor(layout.extent, pitch, look)
                                                 : areaFor({1, 1}, 40, look);
}

QSize BoardGeometry::areaFor(QSizeF extent, int pitch, BoardLook look)
{
    return QSize(qCeil(extent.width() * pitch), qCeil(extent.height() * pitch))
           + QSize(2, 2) * padding(look);
}

QRectF BoardGeometry::cellRect(Cell cell) const
{
    if (!m_layout.isGrid()) {
        if (!m_layout.contains(cell))
            return {};
        if (!m_layout.isTile(cell)) {
            const QRectF area = m_layout.dials->areaOf(cell.column);
            return {pointAt(area.topLeft()), pointAt(area.bottomRight())};
        }
        // Whole pixels keep the tiles sharp.
        const QPointF corner =
            pointAt(m_layout.centres.at(cell)) - QPointF(m_tilePitch, m_tilePitch) / 2;
        return {corner.toPoint(), QSizeF(m_tilePitch, m_tilePitch)};
    }
    const qreal width = m_grid.width() / m_layout.size.width;
    const qreal height = m_grid.height() / m_layout.size.height;
    return {m_grid.left() + cell.column * width, m_grid.top() + cell.row * height, width, height};
}

std::optional<Cell> BoardGeometry::cellAt(QPointF point) const
{
    if (const auto light = m_layout.dials ? m_layout.dials->lightAt(inTiles(point)) : std::nullopt)
        return Cell{0, *light};
    const Cell cell = nearestCell(point);
    return (m_layout.isGrid() ? m_grid : cellRect(cell)).contains(point) ? std::optional(cell)
                                                                         : std::nullopt;
}

QRectF BoardGeometry::arrowRect(Press press) const
{
    constexpr int smallestPitch = 40;
    const auto around = [this](QPointF centre, qreal radius) {
        return QRectF(centre - QPointF(radius, radius) * m_scale, QSizeF(2, 2) * radius * m_scale);
    };
    if (m_layout.isTile(press.button) && m_tilePitch >= smallestPitch)
        return around(
            cellRect(press.button).center() + QPointF(press.direction * 0.39 * m_scale, 0), 0.1);
    if (m_layout.isTile(press.button) || m_layout.dials->hasRings)
        return {};
    return around(pointAt(m_layout.dials->arrowOf(press.button.column, press.direction)),
                  DialLayout::arrowRadius);
}

Cell BoardGeometry::nearestCell(QPointF point) const
{
    if (!m_layout.isGrid()) {
        return std::ranges::min_element(
                   m_layout.centres, {},
                   [&](const auto &entry) { return QLineF(pointAt(entry.second), point).length(); })
            ->first;
    }
    const QPointF inGrid = point - m_grid.topLeft();
    return {std::clamp(int(inGrid.y() * m_layout.size.height / m_grid.height()), 0,
                       m_layout.size.height - 1),
            std::clamp(int(inGrid.x() * m_layout.size.width / m_grid.width()), 0,
                       m_layout.size.width - 1)};
}

} // namespace lightsout
