#include "ui/board/board_painter.h"

#include "ui/board/light_fader.h"
#include "ui/board/pixel_painter.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

namespace {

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

} // namespace

void BoardPainter::paint(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                         const BoardScene &scene, const LightFader *fader)
{
    const TileSet::Key key{std::max(1, geometry.tilePitch()), painter.device()->devicePixelRatio(),
                           m_look, &theme(), scene.rules.states};
    if (m_tiles.key != key)
        m_tiles = TileSet(key);

    const qreal radius = m_look == BoardLook::Large ? std::min(m_tiles.radius() + 8, 24.0) : 8;
    painter.setRenderHint(QPainter::Antialiasing);
    // An open outline says that the edges join.
    painter.setPen(scene.rules.wrap ? QPen(theme().secondaryText, 1, Qt::DashLine)
                                    : QPen(theme().line));
    painter.setBrush(m_look == BoardLook::Large ? theme().well : theme().smallWell);
    // Of a well that is far larger than the screen, only the part near what is exposed is drawn.
    const QRectF well = geometry.well().adjusted(0.5, 0.5, -0.5, -0.5);
    if (well.adjusted(radius, radius, -radius, -radius).contains(exposed))
        painter.fillRect(exposed, painter.brush());
    else
        painter.drawRoundedRect(
            scene.rules.wrap ? well : well & QRectF(exposed).adjusted(-64, -64, 64, 64), radius,
            radius);

    if (geometry.tilePitch() > 0)
        paintTiles(painter, exposed, geometry, scene, fader);
    else
        paintPixels(painter, exposed, geometry, scene);
    paintWiring(painter, geometry, scene);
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
        if (opacity <= 0 || picture.isNull())
            return;
        painter.setOpacity(opacity);
        painter.drawPixmap(geometry.cellRect(cell).topLeft() - QPointF(margin, margin), picture);
    };

    const std::vector<Cell> cells = cellsNear(exposed, geometry, scene.rules);
    // A light that is going out fades from the highest value.
    const auto ofValue = [&](const Board &board, Cell cell) -> const TileSet::OfValue & {
        return board.at(cell) == 0 ? m_tiles.values.back() : m_tiles.values[board.at(cell) - 1];
    };
    for (const Cell cell : cells)
        stamp(cell, ofValue(scene.lights, cell).glow, brightness(cell), m_tiles.glowMargin());
    const bool numbered = !m_tiles.values.front().digit.isNull();
    for (const Cell cell : cells) {
        const qreal lit = brightness(cell);
        const TileSet::OfValue &light = ofValue(scene.lights, cell);
        const bool ringed = markAt(scene.marks.presses, cell) || cell == scene.marks.hint;
        const bool covered =
            ringed || markAt(scene.marks.flagged, cell) || scene.marks.counts.contains(cell);
        stamp(cell, m_tiles.unlit, lit < 1 ? 1 : 0);
        stamp(cell, light.lit, lit);
        stamp(cell, covered ? light.cornerDigit : light.digit, scene.lights.at(cell));
        if (markAt(scene.marks.framed, cell))
            stamp(cell, m_tiles.frame, 1);
        if (markAt(scene.marks.dashed, cell))
            stamp(cell, m_tiles.dashedFrame, 1);
        if (markAt(scene.marks.goal, cell))
            stamp(cell, numbered ? ofValue(scene.marks.goal, cell).goalDigit : m_tiles.goalDot, 1);
        if (markAt(scene.marks.pencil, cell))
            stamp(cell, scene.lights.at(cell) != 0 ? m_tiles.pencilOnLit : m_tiles.pencilOnUnlit,
                  1);
        if (markAt(scene.marks.flagged, cell))
            stamp(cell, m_tiles.diamond, 1);
        else if (numbered && markAt(scene.marks.presses, cell) && scene.marks.presses.states() > 2)
            stamp(cell, ofValue(scene.marks.presses, cell).pressCount, 1);
        else if (ringed)
            stamp(cell, m_tiles.ring, 1);
    }
    painter.setOpacity(1);
}

/// Under a wiring, each button carries a small map of the board with the lights that it changes.
void BoardPainter::paintWiring(QPainter &painter, const BoardGeometry &geometry,
                               const BoardScene &scene) const
{
    const Size size = scene.rules.size;
    const int dot = geometry.tilePitch() * (size.cellCount() <= 16 ? 22 : 30) / 100
                    / std::max(size.width, size.height);
    if (!std::holds_alternative<Wiring>(scene.rules.reach) || m_look != BoardLook::Large || dot < 3)
        return;
    for (const Cell button : scene.rules.buttons()) {
        const QRectF tile = m_tiles.tileRect(geometry.cellRect(button));
        const QPoint corner = (tile.bottomLeft() + QPointF(0.07, -0.07) * tile.width()).toPoint()
                              - QPoint(0, dot * size.height);
        const std::vector<Cell> lights = scene.rules.lightsOf(button);
        for (const Cell light : scene.rules.buttons()) {
            QColor ink = scene.lights.at(button) != 0 ? theme().onLit : theme().litCentre;
            ink.setAlpha(std::ranges::binary_search(lights, light) ? 215 : 38);
            painter.fillRect(
                QRect(corner + QPoint(light.column, light.row) * dot, QSize(dot - 1, dot - 1)),
                ink);
        }
    }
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
        if (!markAt(scene.marks.flagged, cell)) {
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

    // A previewed light shows a frame that stands out from it: with two states, in its next colour.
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
    if (const auto cursor = scene.cursor) {
        // If a hint or a small tile leaves no gap for the cursor, it is drawn on a dark outline.
        const bool crowded = cursor == scene.marks.hint || cursor->row == scene.marks.row;
        const bool large = m_look == BoardLook::Large;
        if (crowded || pitch < 30) {
            outline(*cursor, *cursor, crowded ? -spread : 0,
                    QPen(large ? theme().well : theme().smallWell, crowded ? 6 : 4));
        }
        outline(*cursor, *cursor, crowded ? -spread : spread,
                QPen(large ? theme().text : theme().litCentre, 2));
    }
}

QImage boardPicture(const BoardScene &scene)
{
    constexpr int wantedSide = 2048;
    const Size size = scene.rules.size;
    // On a large board, plain squares show the pattern better than tiles and rings.
    const int largestPicturePitch = size.cellCount() > maxCells ? 8 : 96;
    const int pitch =
        std::clamp(wantedSide / std::max(size.width, size.height), 1, largestPicturePitch);
    const QSize area = BoardGeometry::areaFor(size, pitch, BoardLook::Large);

    QImage picture(area, QImage::Format_RGB32);
    picture.fill(theme().window);
    QPainter painter(&picture);
    BoardPainter(BoardLook::Large)
        .paint(painter, picture.rect(), {size, area, BoardLook::Large}, scene);
    return picture;
}

} // namespace lightsout
