#include "ui/board/note_painter.h"

#include "core/board/naming.h"
#include "ui/board/tile_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lightsout {

namespace {

constexpr int smallestMapDot = 5;

void setTextSize(QPainter &painter, qreal pixels, QFont::Weight weight = QFont::Bold)
{
    QFont font = scaledFont(1, weight);
    font.setPixelSize(int(pixels));
    painter.setFont(font);
}

/// Text on a disc, which grows wider for a longer text.
void paintBadge(QPainter &painter, QPointF centre, const QString &text, const QColor &ground)
{
    const qreal height = 1.55 * painter.font().pixelSize();
    QRectF badge(0, 0,
                 std::max(height, painter.fontMetrics().horizontalAdvance(text) + 0.45 * height),
                 height);
    badge.moveCenter(centre);
    painter.setPen(QPen(boardTheme().markEdge, std::max(1.0, height / 16)));
    painter.setBrush(ground);
    painter.drawRoundedRect(badge, height / 2, height / 2);
    painter.drawText(badge, Qt::AlignCenter, text);
}

void paintCounts(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                 bool inCorners)
{
    const int pitch = geometry.tilePitch();
    for (const auto &[cell, count] : scene.marks.counts) {
        setTextSize(painter, count < 10 ? std::max(9, pitch / 5) : std::max(7, pitch / 7));
        const QRectF rect = geometry.cellRect(cell);
        if (inCorners) {
            paintBadge(painter, rect.center() + QPointF(0.27, -0.33) * pitch,
                       "×" + QString::number(count), boardTheme().mark);
            continue;
        }
        // The number needs a solid ground, which a diamond is already.
        if (!markAt(scene.marks.flagged, cell)) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(boardTheme().mark);
            painter.drawEllipse(rect.center(), 0.34 * pitch, 0.34 * pitch);
        }
        painter.setPen(boardTheme().markEdge);
        painter.drawText(rect, Qt::AlignCenter, (pitch >= 40 ? "×" : "") + QString::number(count));
    }
}

void paintCountsAbove(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const Board &presses = scene.marks.presses;
    if (presses.states() != scene.rules.states)
        return;
    const qreal pitch = geometry.tilePitch();
    setTextSize(painter, std::max(8.0, 0.2 * pitch));
    for (const Cell button : presses.litCells())
        paintBadge(painter, geometry.cellRect(button).center() - QPointF(0, 0.72 * pitch),
                   timesMark(scene.markedStep(button).times), boardTheme().mark);
}

/// Above a knob, or in the corner of a tile.
QPointF badgePlace(const BoardGeometry &geometry, const BoardScene &scene, Cell cell)
{
    const ShapeLayout &layout = geometry.layout();
    const QPointF centre =
        layout.isTile(cell)
            ? geometry.cellRect(cell).center()
            : geometry.pointAt(layout.dials->placeOf(cell.column, scene.lights.at(cell)));
    return centre + QPointF(0.27, -0.33) * geometry.tilePitch();
}

/// The counts that no tile carries: those of sliders and rings, and that of the next step.
void paintStepCounts(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const qreal pitch = geometry.tilePitch();
    const bool hasOnlyNextStep = scene.rules.dependsOnValues();
    setTextSize(painter, std::max(9.0, 0.2 * pitch));
    for (const Cell button : scene.rules.possibleButtons()) {
        const Step step = scene.markedStep(button);
        const bool isTile = geometry.layout().isTile(button);
        if (step.times == 0 || (isTile && !hasOnlyNextStep))
            continue;
        const QRectF arrow = isTile ? QRectF() : geometry.arrowRect(step.press());
        if (arrow.isEmpty())
            paintBadge(painter, badgePlace(geometry, scene, button), timesMark(step.times),
                       boardTheme().mark);
        else if (step.count() > 1)
            paintBadge(painter, arrow.center() - QPointF(0, 0.44 * pitch), timesMark(step.count()),
                       boardTheme().mark);
    }
}

/// A question mark stands where the goal's value would.
void paintUncounted(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const qreal pitch = geometry.tilePitch();
    setTextSize(painter, std::max(8.0, 0.17 * pitch));
    for (const Cell light : scene.rules.uncounted)
        paintBadge(painter, badgePlace(geometry, scene, light) + QPointF(0, 0.6 * pitch), "?",
                   boardTheme().secondaryText);
}

/// The next press stands out. A button that comes again shows its next two steps.
void paintSteps(QPainter &painter, const BoardGeometry &geometry, const std::vector<Step> &order)
{
    std::map<Cell, QStringList> steps;
    for (std::size_t step = 0; step < order.size(); ++step)
        steps[order[step].button] << QString::number(step + 1);
    const qreal pitch = geometry.tilePitch();
    for (const auto &[button, numbers] : steps) {
        const bool next = button == order.front().button;
        const QString text = numbers.mid(0, pitch >= 50 ? 2 : 1).join(", ");
        setTextSize(painter, std::max(9.0, pitch * (text.size() > 3 ? 0.17 : (next ? 0.3 : 0.22))));
        paintBadge(painter, geometry.cellRect(button).center(), text,
                   next ? boardTheme().mark.lighter(118) : boardTheme().mark.darker(128));
    }
}

} // namespace

void paintNames(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const ShapeLayout &layout = geometry.layout();
    const qreal pitch = geometry.tilePitch();
    if (layout.labels.empty())
        return;
    setTextSize(painter, std::clamp((layout.labelsOnTiles ? 0.16 : 0.22) * pitch, 10.0, 20.0),
                QFont::DemiBold);
    // Small tiles keep a readable font, and so their names need more than their share of the room.
    const qreal room =
        layout.labelsOnTiles ? 0.6 * pitch : std::max(layout.labelWidth, 1.0) * pitch;
    const int width = std::max(qRound(room), 3 * painter.fontMetrics().horizontalAdvance(u'0') + 2);
    for (const auto &[cell, centre] : layout.labels) {
        constexpr int wrapped = int(Qt::AlignCenter) | Qt::TextWordWrap | Qt::TextDontClip;
        QString name = painter.fontMetrics().elidedText(scene.appearance.names.at(cell),
                                                        Qt::ElideMiddle, width * layout.labelLines);
        if (!name.contains(u' '))
            name = painter.fontMetrics().elidedText(name, Qt::ElideMiddle, width);
        QRectF box =
            painter.boundingRect(QRectF(0, 0, width, 0), wrapped, name).adjusted(-1, 0, 1, 0);
        box.moveCenter(geometry.pointAt(centre));
        // Wires pass behind the names.
        if (scene.rules.hasLevers())
            painter.fillRect(box, boardTheme().well);
        if (layout.labelsOnTiles)
            painter.setPen(scene.lights.at(cell) != 0 ? boardTheme().onLit
                                                      : boardTheme().litCentre);
        else
            painter.setPen(scene.isPointedAt(cell) ? boardTheme().accent : boardTheme().text);
        painter.drawText(box, wrapped, name);
    }
}

void paintWiringMaps(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const Rules &rules = scene.rules;
    const Size size = rules.size;
    const qreal pitch = geometry.tilePitch();
    // The map of a single row lies along the foot of the tile, and any other in a corner.
    const bool strip = size.height == 1;
    const qreal corner = (size.cellCount() <= 16 ? 0.24 : 0.3) / std::max(size.width, size.height);
    const int dot = int(pitch * (strip ? std::min(0.1, 0.74 / size.width) : corner));
    if (!std::holds_alternative<Wiring>(rules.reach) || !rules.shapeInfo().isRectangle()
        || rules.isRing() || geometry.layout().dials || dot < smallestMapDot)
        return;
    for (const Cell button : rules.buttons()) {
        const QRectF cell = geometry.cellRect(button);
        const QPoint origin(
            int(strip ? cell.center().x() - dot * size.width / 2.0 : cell.left() + 0.115 * pitch),
            int(cell.bottom() - 0.11 * pitch) - dot * size.height);
        const std::vector<Cell> reached = rules.lightsOf(button);
        for (const Cell light : rules.lights()) {
            QColor ink = scene.lights.at(button) != 0 ? boardTheme().onLit : boardTheme().litCentre;
            ink.setAlpha(std::ranges::binary_search(reached, light) ? 215 : 38);
            painter.fillRect(
                QRect(origin + QPoint(light.column, light.row) * dot, QSize(dot - 1, dot - 1)),
                ink);
        }
    }
}

void paintNumbers(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                  bool countsInCorners)
{
    if (geometry.tilePitch() >= 14)
        paintCounts(painter, geometry, scene, countsInCorners);
    const bool hasOnlyNextStep = scene.rules.dependsOnValues();
    if (geometry.layout().countsAbove && !hasOnlyNextStep)
        paintCountsAbove(painter, geometry, scene);
    if (!hasRoomForSteps(geometry))
        return;
    paintUncounted(painter, geometry, scene);
    if (hasOnlyNextStep || geometry.layout().dials)
        paintStepCounts(painter, geometry, scene);
    else
        paintSteps(painter, geometry, scene.marks.order);
}

void paintAmounts(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const qreal pitch = geometry.tilePitch();
    const auto *wiring = std::get_if<Wiring>(&scene.rules.reach);
    if (!scene.pointed || pitch < 22
        || !(geometry.layout().dials || (wiring && wiring->hasAmounts())))
        return;
    setTextSize(painter, std::clamp(0.16 * pitch, 9.0, 17.0));
    for (const auto &[light, amount, sets] : scene.rules.wiresOf(scene.pointed->button)) {
        const int change = amount * scene.pointed->direction;
        const QString sign = change > 0 ? "+" : "−";
        paintBadge(painter, badgePlace(geometry, scene, light),
                   sets ? u'=' + nameOfState(amount, scene)
                        : sign + QString::number(std::abs(change)),
                   sets || change > 0 ? boardTheme().mark : boardTheme().flag);
    }
}

} // namespace lightsout
