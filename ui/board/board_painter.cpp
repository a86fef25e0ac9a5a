#include "ui/board/board_painter.h"

#include "core/board/naming.h"
#include "ui/board/dial_painter.h"
#include "ui/board/light_fader.h"
#include "ui/board/link_painter.h"
#include "ui/board/note_painter.h"
#include "ui/board/pixel_painter.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

namespace {

std::vector<Cell> cellsNear(const QRect &exposed, const BoardGeometry &geometry, const Rules &rules)
{
    const QPoint reach(BoardPainter::overhang, BoardPainter::overhang);
    if (!geometry.layout().isGrid()) {
        std::vector<Cell> cells = geometry.layout().path;
        const QRectF near(exposed.topLeft() - reach, exposed.bottomRight() + reach);
        std::erase_if(cells, [&](Cell cell) {
            return !rules.hasCell(cell) || !geometry.layout().isTile(cell)
                   || !near.intersects(geometry.cellRect(cell));
        });
        return cells;
    }
    const Cell first = geometry.nearestCell(exposed.topLeft() - reach);
    const Cell last = geometry.nearestCell(exposed.bottomRight() + reach);
    std::vector<Cell> cells;
    for (Cell cell = first; cell.row <= last.row; ++cell.row) {
        for (cell.column = first.column; cell.column <= last.column; ++cell.column) {
            if (rules.hasCell(cell))
                cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<int> anglesOf(const Design &design)
{
    if (!design.appearance.arrows)
        return {};
    std::vector<int> angles;
    angles.reserve(design.rules.states);
    for (int value = 0; value < design.rules.states; ++value)
        angles.push_back(angleOf(value, design));
    return angles;
}

} // namespace

void BoardPainter::paint(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                         const BoardScene &scene, const LightFader *fader)
{
    const TileStyle style{std::max(1, geometry.tilePitch()),
                          painter.device()->devicePixelRatio(),
                          m_look,
                          &boardTheme(),
                          scene.rules.states,
                          geometry.layout().tile,
                          anglesOf(scene),
                          scene.appearance.stateNames,
                          scene.colours,
                          scene.rules.bothWays};
    if (m_tiles.style != style)
        m_tiles = TileSet(style);

    const qreal radius =
        m_look == BoardLook::Large ? std::min(m_tiles.style.radius() + 8, 24.0) : 9;
    painter.setRenderHint(QPainter::Antialiasing);
    // An open outline says that the edges join.
    const bool open = scene.rules.wrap && !scene.rules.isRing();
    painter.setPen(open ? QPen(boardTheme().secondaryText, 1, Qt::DashLine)
                        : QPen(boardTheme().line));
    painter.setBrush(boardTheme().well);
    // Of a well that is far larger than the screen, only the part near what is exposed is drawn.
    const QRectF well = geometry.well().adjusted(0.5, 0.5, -0.5, -0.5);
    if (well.adjusted(radius, radius, -radius, -radius).contains(exposed))
        painter.fillRect(exposed, painter.brush());
    else
        painter.drawRoundedRect(open ? well : well & QRectF(exposed).adjusted(-64, -64, 64, 64),
                                radius, radius);

    if (geometry.layout().dials)
        paintDials(painter, geometry, scene, fader);
    else
        paintLinks(painter, geometry, scene, m_look);
    if (geometry.tilePitch() > 0)
        paintTiles(painter, exposed, geometry, scene, fader);
    else
        paintPixels(painter, exposed, geometry, scene);
    if (m_look == BoardLook::Large)
        paintWiringMaps(painter, geometry, scene);
    if (m_look == BoardLook::Large || scene.isLock())
        paintArrows(painter, geometry, scene, exposed);
    paintNames(painter, geometry, scene);
    paintNumbers(painter, geometry, scene, m_tiles.style.hasMarksInCorners());
    paintOutlines(painter, geometry, scene);
    paintAmounts(painter, geometry, scene);
}

void BoardPainter::paintLit(QPainter &painter, const BoardGeometry &geometry, Cell cell,
                            qreal opacity) const
{
    if (!geometry.layout().isTile(cell))
        return;
    const QPointF corner = geometry.cellRect(cell).topLeft();
    painter.setOpacity(opacity);
    painter.drawPixmap(corner - (QPointF(1, 1) * m_tiles.style.glowMargin()),
                       m_tiles.values.front().glow.pixmap(m_tiles.style));
    painter.drawPixmap(corner, m_tiles.values.front().lit.pixmap(m_tiles.style));
}

void BoardPainter::paintTiles(QPainter &painter, const QRect &exposed,
                              const BoardGeometry &geometry, const BoardScene &scene,
                              const LightFader *fader) const
{
    const auto brightness = [&](Cell cell) {
        const qreal progress = fader ? fader->progress(cell) : 1;
        return scene.lights.at(cell) != 0 ? progress : 1 - progress;
    };
    const auto stamp = [&](Cell cell, const Stamp &picture, qreal opacity, int margin = 0) {
        if (opacity <= 0 || picture.isNull())
            return;
        painter.setOpacity(opacity);
        const qreal shift =
            scene.shifts.contains(cell) ? scene.shifts.at(cell) * geometry.tilePitch() : 0;
        painter.drawPixmap(geometry.cellRect(cell).topLeft() - QPointF(margin - shift, margin),
                           picture.pixmap(m_tiles.style));
    };

    const std::vector<Cell> cells = cellsNear(exposed, geometry, scene.rules);
    // A light that is going out fades from the highest value.
    const auto ofValue = [&](const Board &board, Cell cell) -> const TileSet::OfValue & {
        return board.at(cell) == 0 ? m_tiles.values.back() : m_tiles.values[board.at(cell) - 1];
    };
    for (const Cell cell : cells)
        stamp(cell, ofValue(scene.lights, cell).glow, brightness(cell), m_tiles.style.glowMargin());
    const bool numbered = !m_tiles.values.front().digit.isNull();
    const Rules &rules = scene.rules;
    const bool hasFaces = m_tiles.style.hasFaces();
    // A small board with presses on it shows nothing else.
    const bool showsFaces =
        hasFaces && (m_look == BoardLook::Large || scene.marks.presses.isDark());
    const bool hasSteps = !scene.marks.order.empty() && hasRoomForSteps(geometry);
    const bool hasOnlyNextStep = hasSteps && rules.dependsOnValues();
    const bool countsAbove = geometry.layout().countsAbove;
    for (const Cell cell : cells) {
        const qreal lit = brightness(cell);
        const TileSet::OfValue &light = ofValue(scene.lights, cell);
        const bool ringed =
            !hasOnlyNextStep && (markAt(scene.marks.presses, cell) || cell == scene.marks.hint);
        const bool counted = ringed && numbered && markAt(scene.marks.presses, cell)
                             && scene.marks.presses.states() == rules.states;
        const bool covered =
            (ringed && !(counted && countsAbove))
            || (!m_tiles.style.hasMarksInCorners()
                && (markAt(scene.marks.flagged, cell) || scene.marks.counts.contains(cell)));
        const int value = scene.lights.at(cell);
        const bool isPressed = markAt(scene.marks.pressed, cell) != 0;
        const Stamp &lever = isPressed ? m_tiles.pulledLever : m_tiles.lever;
        stamp(cell, rules.isLever(cell) ? lever : m_tiles.unlit, lit < 1 ? 1 : 0);
        stamp(cell, m_tiles.afterglow, markAt(scene.marks.afterglow, cell) != 0 ? 1 - lit : 0);
        const bool hidesFace = covered && m_tiles.style.showsNumbers();
        stamp(cell, m_tiles.unlitFace,
              showsFaces && !hidesFace && rules.isLight(cell) && scene.lights.at(cell) == 0 ? 1
                                                                                            : 0);
        stamp(cell, light.lit, lit);
        stamp(cell, covered ? light.digitBesideMark : light.digit, scene.lights.at(cell));
        if (rules.locked.contains(cell))
            stamp(cell, m_tiles.lock.on(value), 1);
        if (isPressed && !rules.isLever(cell))
            stamp(cell, m_tiles.pressed.on(value), 1);
        if (markAt(scene.marks.framed, cell))
            stamp(cell, m_tiles.frame, 1);
        if (markAt(scene.marks.dashed, cell))
            stamp(cell, m_tiles.dashedFrame, 1);
        if (markAt(scene.marks.considered, cell))
            stamp(cell, m_tiles.dashedRing, 1);
        if (markAt(scene.marks.suspect, cell))
            stamp(cell, m_tiles.suspectFrame, 1);
        if (markAt(scene.marks.goal, cell))
            stamp(cell, numbered ? ofValue(scene.marks.goal, cell).goalDigit : m_tiles.goalDot, 1);
        if (const int count = markAt(scene.marks.pencil, cell))
            stamp(cell,
                  count > 1 ? ofValue(scene.marks.pencil, cell).pencilCount
                            : m_tiles.pencil.on(value),
                  1);
        if (markAt(scene.marks.ruledOut, cell))
            stamp(cell, m_tiles.ruledOut, 1);
        else if (markAt(scene.marks.never, cell))
            stamp(cell, m_tiles.never.on(value), 1);
        if (markAt(scene.marks.repeated, cell))
            stamp(cell, m_tiles.repeatMark, 1);
        if (markAt(scene.marks.flagged, cell))
            stamp(cell, m_tiles.diamond, 1);
        else if (hasSteps || (counted && countsAbove))
            continue;
        else if (counted)
            stamp(cell, ofValue(scene.marks.presses, cell).pressCount, 1);
        else if (ringed && !(hasFaces && cell == scene.marks.hint))
            stamp(cell, m_tiles.ring, 1);
    }
    painter.setOpacity(1);
}

void BoardPainter::paintOutlines(QPainter &painter, const BoardGeometry &geometry,
                                 const BoardScene &scene) const
{
    const qreal pitch = geometry.tilePitch();
    const auto outline = [&](Cell cell, qreal spread, const QPen &pen) {
        if (!geometry.layout().isTile(cell))
            return;
        const QRectF tile = m_tiles.style.tileRect(geometry.cellRect(cell));
        painter.setPen(pen);
        painter.drawPath(scene.rules.isLever(cell) ? m_tiles.style.leverOutline(tile, spread)
                                                   : m_tiles.style.outline(tile, spread));
    };
    painter.setBrush(Qt::NoBrush);

    // A previewed light shows a frame that stands out from it: with two states, in its next colour.
    for (const Cell cell : scene.preview) {
        QColor next = scene.lights.at(cell) != 0 ? boardTheme().unlit : boardTheme().lit;
        next.setAlpha(150);
        outline(cell, -0.085 * pitch, QPen(next, std::max(1.5, 0.025 * pitch)));
        // A wiring cannot be guessed, so it is shown more boldly than a pattern.
        if (scene.pointed && std::holds_alternative<Wiring>(scene.rules.reach))
            outline(cell, 0, QPen(boardTheme().accent, std::max(2.0, 0.03 * pitch)));
    }

    const qreal spread = std::max(1.0, 0.035 * pitch);
    const QPen hintPen(boardTheme().accent, std::max(2.5, 0.035 * pitch));
    for (const Cell button : scene.reaching)
        outline(button, spread, QPen(boardTheme().text, hintPen.widthF(), Qt::DotLine));
    if (scene.marks.hint)
        outline(*scene.marks.hint, spread, hintPen);
    if (const auto cursor = scene.cursor) {
        // If a hint or a small tile leaves no gap for the cursor, it is drawn on a dark outline.
        const bool crowded = cursor == scene.marks.hint;

        if (crowded || pitch < 30) {
            outline(*cursor, crowded ? -spread : 0, QPen(boardTheme().well, crowded ? 6 : 4));
        }
        outline(*cursor, crowded ? -spread : spread, QPen(boardTheme().text, 2));
    }
}

QImage boardPicture(const BoardScene &scene)
{
    constexpr int wantedSide = 2048;
    const ShapeLayout layout(scene, {.labelled = true});
    // On a large board, plain squares show the pattern better than tiles and rings.
    const int largestPicturePitch = scene.rules.lightCount() > maxCells ? 8 : 96;
    const int pitch =
        std::clamp(int(wantedSide / std::max(layout.extent.width(), layout.extent.height())), 1,
                   largestPicturePitch);
    const QSize area = BoardGeometry::areaFor(layout.extent, pitch, BoardLook::Large);

    QImage picture(area, QImage::Format_RGB32);
    picture.fill(theme().window);
    QPainter painter(&picture);
    BoardPainter(BoardLook::Large)
        .paint(painter, picture.rect(), {layout, area, BoardLook::Large}, scene);
    return picture;
}

} // namespace lightsout
