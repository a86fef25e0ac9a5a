#include "ui/board/link_painter.h"

#include "core/board/naming.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QPainterPath>

namespace lightsout {

namespace {

/// More would hide each other. Those of the button under the pointer are always drawn.
constexpr std::size_t mostDrawnWires = 600;

QPen linkPen(const BoardGeometry &geometry, bool emphasised)
{
    const qreal width = std::clamp(0.035 * geometry.tilePitch(), 1.0, 3.0);
    return {emphasised ? boardTheme().accent : boardTheme().wire, emphasised ? width + 1.5 : width,
            Qt::SolidLine, Qt::RoundCap};
}

void paintCircle(QPainter &painter, const BoardGeometry &geometry)
{
    QPointF sum;
    for (const auto &[cell, centre] : geometry.layout().centres)
        sum += geometry.pointAt(centre);
    const QPointF middle = sum / qreal(geometry.layout().centres.size());
    const qreal radius = QLineF(middle, geometry.cellRect({}).center()).length();
    painter.setPen(linkPen(geometry, false));
    painter.drawEllipse(middle, radius, radius);
}

/// From the top of a lever to the bottom of a lamp.
void paintCable(QPainter &painter, const QRectF &lever, const QRectF &lamp)
{
    const QPointF from = lever.center() - QPointF(0, 0.28 * lever.height());
    const QPointF to = lamp.center() + QPointF(0, 0.4 * lamp.height());
    const QPointF bend(0, 0.3 * (to.y() - from.y()));
    QPainterPath cable(from);
    cable.cubicTo(from + bend, to - bend, to);
    painter.drawPath(cable);
}

/// An edge that works in one direction only has an arrowhead.
void paintEdge(QPainter &painter, const QRectF &from, const QRectF &to, bool oneWay)
{
    QLineF edge(from.center(), to.center());
    edge.setLength(edge.length() - (oneWay ? 0.48 * to.width() : 0));
    painter.drawLine(edge);
    if (!oneWay)
        return;
    for (const int side : {-1, 1})
        painter.drawLine(
            QLineF::fromPolar(0.2 * to.width(), edge.angle() + side * 152).translated(edge.p2()));
}

void paintWires(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
{
    const Rules &rules = scene.rules;
    const auto &wires = std::get<Wiring>(rules.reach).wires;
    const bool hasCables = rules.shapeInfo().links == ShapeInfo::Links::Cables;
    const auto paintOf = [&](Cell button) {
        for (const Wire &wire : wires[rules.size.indexOf(button)]) {
            if (!rules.isLight(wire.light) || wire.light == button)
                continue;
            const QRectF from = geometry.cellRect(button);
            const QRectF to = geometry.cellRect(wire.light);
            if (hasCables)
                paintCable(painter, from, to);
            else
                paintEdge(painter, from, to,
                          std::ranges::count(wires[wire.light.column], button, &Wire::light) == 0);
        }
    };
    std::size_t count = 0;
    for (const std::vector<Wire> &ofButton : wires)
        count += ofButton.size();
    painter.setPen(linkPen(geometry, false));
    for (const Cell cell : rules.size.cells()) {
        if (rules.hasCell(cell) && count <= (hasCables ? 1 : 4) * mostDrawnWires)
            paintOf(cell);
    }
    painter.setPen(linkPen(geometry, true));
    if (scene.pointed)
        paintOf(scene.pointed->button);
}

/// The two borders of a join get a bar of one colour, and the same letter.
void paintJoins(QPainter &painter, const BoardGeometry &geometry,
                const std::vector<Tiling::Join> &joins)
{
    const qreal pitch = geometry.tilePitch();
    QFont font = scaledFont(1, QFont::DemiBold);
    font.setPixelSize(std::clamp(int(0.3 * pitch), 8, 17));
    painter.setFont(font);
    for (int join = 0; join < std::ssize(joins); ++join) {
        for (const auto &[first, last, outward] : joins[join]) {
            const QLineF border(geometry.cellRect(first).center(),
                                geometry.cellRect(last).center());
            const QPointF out = QPointF(outward.column, outward.row) * pitch;
            const QPointF along = out.transposed() * (border.length() / pitch / 2 + 0.3);
            const QPointF middle = border.center() + 0.58 * out;
            painter.setPen(QPen(litColour(2 + join).darker(110), std::max(1.5, 0.06 * pitch),
                                Qt::SolidLine, Qt::RoundCap));
            painter.drawLine(middle - along, middle + along);
            painter.setPen(boardTheme().secondaryText);
            if (pitch >= 20)
                painter.drawText(QRectF(middle + 0.27 * out, QSizeF()),
                                 Qt::AlignCenter | Qt::TextDontClip, letterName(join).toLower());
        }
    }
}

} // namespace

void paintLinks(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                BoardLook look)
{
    const Rules &rules = scene.rules;
    painter.setBrush(Qt::NoBrush);
    if (rules.isRing())
        paintCircle(painter, geometry);
    else if (rules.shapeInfo().isWired())
        paintWires(painter, geometry, scene);
    else if (look == BoardLook::Large)
        paintJoins(painter, geometry, rules.tiling()->joins());
}

} // namespace lightsout
