#include "ui/board/board_painter.h"

#include "ui/board/light_fader.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {
namespace {

bool isMarked(const Board &marks, Cell cell)
{
    return marks.size().contains(cell) && marks.at(cell) != 0;
}

std::vector<Cell> cellsNear(const QRect &exposed, const BoardGeometry &geometry, const Rules &rules)
{
    const QPoint reach(BoardPainter::overhang, BoardPainter::overhang);
    const Cell first = geometry.nearestCell(exposed.topLeft() - reach);
    const Cell last = geometry.nearestCell(exposed.bottomRight() + reach);
    std::vector<Cell> cells;
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
            if (rules.isButton(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

/// For cells too small to be tiles: one pixel each, scaled to the grid.
void paintPixels(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const Size size = scene.lights.size();
    QImage image(size.width, size.height, QImage::Format_RGB32);
    image.fill(theme().smallUnlit);
    const auto colourIn = [&image](const Board &cells, QRgb colour) {
        for (const Cell cell : cells.litCells())
            image.setPixel(cell.column, cell.row, colour);
    };
    colourIn(scene.lights, theme().lit.rgb());
    colourIn(scene.marks.presses, theme().mark.rgb());
    painter.drawImage(geometry.grid(), image);
}

} // namespace

void BoardPainter::paint(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                         const BoardScene &scene, const LightFader *fader)
{
    const TileSet::Key key{std::max(1, geometry.tilePitch()), painter.device()->devicePixelRatio(),
                           m_look, &theme()};
    if (m_tiles.key != key)
        m_tiles = TileSet(key);

    const qreal radius = m_look == BoardLook::Large ? std::min(m_tiles.radius() + 8, 24.0) : 8;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme().line);
    painter.setBrush(m_look == BoardLook::Large ? theme().well : theme().smallWell);
    painter.drawRoundedRect(geometry.well().adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);

    if (geometry.tilePitch() > 0)
        paintTiles(painter, exposed, geometry, scene, fader);
    else
        paintPixels(painter, geometry, scene);
    paintCounts(painter, geometry, scene);
    paintOutlines(painter, geometry, scene);
}

void BoardPainter::paintTiles(QPainter &painter, const QRect &exposed,
                              const BoardGeometry &geometry, const BoardScene &scene,
                              const LightFader *fader) const
{
    const auto brightness = [&](Cell cell) {
        const qreal progress = fader ? fader->progress(cell) : 1;
        return scene.lights.at(cell) != 0 ? progress : 1 - progress;
    };
    const auto stamp = [&](Cell cell, const QPixmap &picture, qreal opacity, int margin = 0) {
        if (opacity <= 0)
            return;
        painter.setOpacity(opacity);
        painter.drawPixmap(geometry.cellRect(cell).topLeft() - QPointF(margin, margin), picture);
    };

    const std::vector<Cell> cells = cellsNear(exposed, geometry, scene.rules);
    if (!m_tiles.glow.isNull()) {
        for (const Cell cell : cells)
            stamp(cell, m_tiles.glow, brightness(cell), m_tiles.glowMargin());
    }
    for (const Cell cell : cells) {
        const qreal lit = brightness(cell);
        stamp(cell, m_tiles.unlit, lit < 1 ? 1 : 0);
        stamp(cell, m_tiles.lit, lit);
        if (isMarked(scene.marks.framed, cell))
            stamp(cell, m_tiles.frame, 1);
        if (isMarked(scene.marks.dashed, cell))
            stamp(cell, m_tiles.dashedFrame, 1);
        if (isMarked(scene.marks.goal, cell))
            stamp(cell, m_tiles.goalDot, 1);
        if (isMarked(scene.marks.pencil, cell))
            stamp(cell, scene.lights.at(cell) != 0 ? m_tiles.pencilOnLit : m_tiles.pencilOnUnlit,
                  1);
        if (isMarked(scene.marks.flagged, cell))
            stamp(cell, m_tiles.diamond, 1);
        else if (isMarked(scene.marks.presses, cell) || cell == scene.marks.hint)
            stamp(cell, m_tiles.ring, 1);
    }
    painter.setOpacity(1);
}

void BoardPainter::paintCounts(QPainter &painter, const BoardGeometry &geometry,
                               const BoardScene &scene) const
{
    const int pitch = geometry.tilePitch();
    if (scene.marks.counts.empty() || pitch < 14)
        return;
    QFont font = scaledFont(1, QFont::Bold);
    for (const auto &[cell, count] : scene.marks.counts) {
        font.setPixelSize(count < 10 ? std::max(9, pitch / 5) : std::max(7, pitch / 7));
        painter.setFont(font);
        const QRectF rect = geometry.cellRect(cell);
        // The number needs a solid ground, which a diamond is already.
        if (!isMarked(scene.marks.flagged, cell)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme().mark);
            painter.drawEllipse(rect.center(), 0.34 * pitch, 0.34 * pitch);
        }
        painter.setPen(theme().markEdge);
        painter.drawText(rect, Qt::AlignCenter, (pitch >= 40 ? "×" : "") + QString::number(count));
    }
}

void BoardPainter::paintOutlines(QPainter &painter, const BoardGeometry &geometry,
                                 const BoardScene &scene) const
{
    const qreal pitch = geometry.tilePitch();
    const auto outline = [&](Cell first, Cell last, qreal spread, const QPen &pen) {
        const QRectF tiles = m_tiles.tileRect(geometry.cellRect(first) | geometry.cellRect(last));
        const qreal radius = std::max(0.0, m_tiles.radius() + spread);
        painter.setPen(pen);
        painter.drawRoundedRect(tiles.adjusted(-spread, -spread, spread, spread), radius, radius);
    };
    painter.setBrush(Qt::NoBrush);

    // A previewed light shows a frame in the colour that it would take.
    for (const Cell cell : scene.preview) {
        QColor next = scene.lights.at(cell) != 0 ? theme().unlit : theme().lit;
        next.setAlpha(150);
        outline(cell, cell, -0.085 * pitch, QPen(next, std::max(1.5, 0.025 * pitch)));
    }

    const qreal spread = std::max(1.0, 0.035 * pitch);
    const QPen hintPen(theme().accent, std::max(2.5, 0.035 * pitch));
    if (const auto row = scene.marks.row)
        outline({*row, 0}, {*row, scene.rules.size.width - 1}, spread, hintPen);
    if (scene.marks.hint)
        outline(*scene.marks.hint, *scene.marks.hint, spread, hintPen);
    if (scene.cursor && scene.cursor != scene.marks.hint) {
        // Small tiles leave no gap to draw in, so the cursor brings its own.
        if (pitch < 30)
            outline(*scene.cursor, *scene.cursor, 0, QPen(theme().well, 4));
        outline(*scene.cursor, *scene.cursor, spread, QPen(theme().text, 2));
    }
}

} // namespace lightsout
