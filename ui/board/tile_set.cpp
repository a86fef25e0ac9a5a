#include "ui/board/tile_set.h"

#include "ui/theme/theme.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QtMath>

#include <algorithm>

namespace lightsout {
namespace {

/// A place in parts of a square tile. A round tile has it nearer to its centre.
QPointF placeOn(const TileStyle &style, const QRectF &tile, QPointF place)
{
    const qreal reach = style.shape.isSquare() ? 1 : 0.74;
    return tile.center() + (place - QPointF(0.5, 0.5)) * reach * tile.width();
}

/// Calls `draw` with a painter, the style, the rectangle of the cell, and any more arguments.
template <typename Draw, typename... More>
Stamp picture(int margin, Draw draw, More... more)
{
    return Stamp([=](const TileStyle &style) {
        const int side = qCeil((style.pitch + 2 * margin) * style.pixelRatio);
        QPixmap pixmap(side, side);
        pixmap.setDevicePixelRatio(style.pixelRatio);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        draw(painter, style, style.tileRect(QRectF(margin, margin, style.pitch, style.pitch)),
             more...);
        return pixmap;
    });
}

void drawUnlit(QPainter &painter, const TileStyle &style, QRectF tile)
{
    const Theme &colours = *style.colours;
    const QColor colour = style.colourOf(0);
    painter.setBrush(colour);
    if (colours.isPaper || !style.ownColours.empty())
        painter.setPen(QPen(colours.wire, 1));
    if (style.isShaded()) {
        tile = grown(tile, -0.03 * style.pitch);
        QLinearGradient shade(tile.topLeft(), tile.bottomLeft());
        shade.setColorAt(0, colour.lighter(108));
        shade.setColorAt(1, colour.darker(115));
        painter.setBrush(shade);
        painter.setPen(colour.lighter(125));
    }
    painter.drawPath(style.outline(tile));
}

void drawLit(QPainter &painter, const TileStyle &style, const QRectF &tile, int value)
{
    const Theme &colours = *style.colours;
    const QColor lit = style.colourOf(value);
    painter.setBrush(lit);
    if (colours.isPaper)
        painter.setPen(QPen(colours.markEdge, std::max(1.0, 0.035 * style.pitch)));
    if (style.isShaded()) {
        QRadialGradient shine(tile.center() - QPointF(0, 0.08 * tile.height()), 0.8 * tile.width());
        shine.setColorAt(0, value == 1 ? colours.litCentre : lit.lighter(128));
        shine.setColorAt(0.65, lit.lighter(104));
        shine.setColorAt(1, lit.darker(108));
        painter.setBrush(shine);
        painter.setPen(value == 1 ? colours.litEdge : lit.darker(115));
    }
    painter.drawPath(style.outline(tile));
}

/// Many faint layers, crowded toward the tile, make a soft falloff.
void drawGlow(QPainter &painter, const TileStyle &style, const QRectF &tile, int value)
{
    // Two layers to a pixel look as smooth as more.
    const int layers = std::min(14, qCeil(2 * style.glowMargin() * style.pixelRatio));
    QColor colour = litColour(value);
    colour.setAlpha(84 / layers);
    painter.setBrush(colour);
    for (int layer = 1; layer <= layers; ++layer) {
        const qreal spread = style.glowMargin() * qPow(qreal(layer) / layers, 1.7);
        painter.drawPath(style.outline(tile, spread));
    }
}

void drawAfterglow(QPainter &painter, const TileStyle &style, const QRectF &tile)
{
    QColor colour = style.colours->accent;
    QRadialGradient glow(tile.center(), 0.75 * tile.width());
    for (const auto &[position, alpha] : {std::pair{0.0, 125}, {1.0, 45}}) {
        colour.setAlpha(alpha);
        glow.setColorAt(position, colour);
    }
    painter.setBrush(glow);
    painter.drawPath(style.outline(grown(tile, -0.03 * style.pitch)));
}

void drawRing(QPainter &painter, const TileStyle &style, const QRectF &tile, Qt::PenStyle line)
{
    const Theme &colours = *style.colours;
    const qreal pitch = style.pitch;
    if (pitch < (style.shape.isDisc() ? 24 : 14)) {
        painter.setBrush(colours.mark);
        if (style.look == BoardLook::Large)
            painter.setPen(QPen(colours.markEdge, 1.2));
        painter.drawEllipse(tile.center(), 0.3 * pitch, 0.3 * pitch);
        return;
    }
    const qreal radius = (pitch < 50 ? 0.22 : 0.18) * pitch;
    const qreal width = std::max(2.0, 0.06 * pitch);
    painter.setPen(QPen(colours.markEdge, width + std::max(2.0, 0.04 * pitch)));
    painter.drawEllipse(tile.center(), radius, radius);
    painter.setPen(QPen(colours.mark, width, line));
    painter.drawEllipse(tile.center(), radius, radius);
}

/// In a corner, clear of rings and dots.
auto pencilTick(const QColor &colour)
{
    return [colour](QPainter &painter, const TileStyle &style, const QRectF &tile) {
        const QPointF centre = placeOn(style, tile, {0.74, 0.26});
        const qreal arm = std::max(1.5, 0.085 * tile.width());
        painter.setPen(
            QPen(colour, std::max(1.2, 0.032 * style.pitch), Qt::SolidLine, Qt::RoundCap));
        const QPointF foot = centre + QPointF(-0.3 * arm, arm);
        painter.drawLine(centre + QPointF(-1.1 * arm, 0.1 * arm), foot);
        painter.drawLine(foot, centre + QPointF(1.2 * arm, -arm));
    };
}

void drawCross(QPainter &painter, QPointF centre, qreal arm, const QPen &pen)
{
    painter.setPen(pen);
    painter.drawLine(centre - QPointF(arm, arm), centre + QPointF(arm, arm));
    painter.drawLine(centre - QPointF(arm, -arm), centre + QPointF(arm, -arm));
}

auto pencilCross(const QColor &colour)
{
    return [colour](QPainter &painter, const TileStyle &style, const QRectF &tile) {
        drawCross(painter, placeOn(style, tile, {0.74, 0.26}), std::max(1.5, 0.07 * tile.width()),
                  QPen(colour, std::max(1.2, 0.032 * style.pitch), Qt::SolidLine, Qt::RoundCap));
    };
}

void drawRuledOut(QPainter &painter, const TileStyle &style, const QRectF &tile)
{
    const QPointF centre = style.states > 2 ? placeOn(style, tile, {0.74, 0.26}) : tile.center();
    const qreal width = std::max(2.0, 0.045 * style.pitch);
    for (const auto &[colour, scale] :
         {std::pair{style.colours->markEdge, 1.8}, {style.colours->mark, 1.0}})
        drawCross(painter, centre, 0.1 * tile.width(),
                  QPen(colour, scale * width, Qt::SolidLine, Qt::RoundCap));
}

auto foldedCorner(QColor colour)
{
    colour.setAlpha(150);
    return [colour](QPainter &painter, const TileStyle &style, const QRectF &tile) {
        const QPointF corner = placeOn(style, tile, {0.13, 0.87});
        const qreal side = 0.15 * tile.width();
        painter.setBrush(colour);
        painter.drawPolygon(
            QPolygonF({corner, corner - QPointF(0, side), corner + QPointF(side, 0)}));
    };
}

void drawDiamond(QPainter &painter, const TileStyle &style, const QRectF &tile, bool inCorner)
{
    const qreal half = (inCorner ? 0.09 : (style.pitch < 40 ? 0.31 : 0.2)) * style.pitch;
    painter.translate(inCorner ? placeOn(style, tile, {0.2, 0.2}) : tile.center());
    painter.rotate(45);
    if (inCorner)
        painter.setPen(QPen(style.colours->markEdge, 1.5));
    painter.setBrush(style.colours->flag);
    painter.drawRoundedRect(QRectF(-half, -half, 2 * half, 2 * half), half / 4, half / 4);
}

auto frameIn(const QColor &colour, Qt::PenStyle dashes)
{
    return [colour, dashes](QPainter &painter, const TileStyle &style, const QRectF &tile) {
        const qreal width = std::max(1.5, 0.045 * style.pitch);
        const QRectF line = grown(tile, -0.4 * width);
        painter.setPen(QPen(style.colours->markEdge, 1.9 * width));
        painter.drawPath(style.outline(line));
        painter.setPen(QPen(colour, width, dashes, Qt::FlatCap));
        painter.drawPath(style.outline(line));
    };
}

void drawGoalDot(QPainter &painter, const TileStyle &style, const QRectF &tile)
{
    const qreal radius = std::max(1.5, 0.08 * style.pitch);
    painter.setBrush(style.colours->litCentre);
    painter.setPen(QPen(style.colours->markEdge, radius / 3));
    painter.drawEllipse(tile.center(), radius, radius);
}

/// `place` and `height` are in parts of the tile. With a ground, the digit stands on a disc.
void drawDigit(QPainter &painter, const TileStyle &style, const QRectF &tile, int digit,
               QPointF place, qreal height, const QColor &ground)
{
    const QPointF centre = placeOn(style, tile, place);
    const qreal size = std::max(7.0, height * tile.height());
    if (ground.isValid()) {
        painter.setPen(QPen(style.colours->markEdge, size / 10));
        painter.setBrush(ground);
        painter.drawEllipse(centre, 0.68 * size, 0.68 * size);
    }
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(qRound(size));
    painter.setFont(font);
    painter.setPen(style.colours->onLit);
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                     QString::number(digit));
}

void drawArrow(QPainter &painter, QPointF centre, qreal length, int angle, const QColor &ink)
{
    painter.translate(centre);
    painter.rotate(angle);
    painter.setPen(
        QPen(ink, std::max(1.2, 0.15 * length), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawLine(QPointF(0, 0.5) * length, QPointF(0, -0.5) * length);
    painter.drawPolyline(QPolygonF({QPointF(-0.34, -0.14) * length, QPointF(0, -0.5) * length,
                                    QPointF(0.34, -0.14) * length}));
}

/// The arrow or the name of a state, within a circle of this width.
void drawFace(QPainter &painter, const TileStyle &style, QPointF centre, qreal width, int value)
{
    const QColor ink = value == 0 ? style.colours->litCentre : style.colours->onLit;
    if (!style.angles.empty()) {
        drawArrow(painter, centre, 0.56 * width, style.angles[value], ink);
        return;
    }
    // All the names get one size, which the longest decides.
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(100);
    qreal longest = 1;
    for (const QString &name : style.names)
        longest = std::max(longest, QFontMetricsF(font).horizontalAdvance(name));
    font.setPixelSize(std::max(7, int(width * std::min(0.44, 88 / longest))));
    painter.setFont(font);
    painter.setPen(ink);
    const QString name = style.names[value];
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                     QFontMetricsF(font).horizontalAdvance(name) <= width
                         ? name
                         : name.left(std::max(1, int(width / 5))));
}

void drawMainFace(QPainter &painter, const TileStyle &style, const QRectF &tile, int value)
{
    drawFace(painter, style, tile.center(),
             (style.shape.isSquare() || style.shape.isDisc() ? 0.88 : 0.78) * tile.width(), value);
}

void drawGoalFace(QPainter &painter, const TileStyle &style, const QRectF &tile, int value)
{
    const QPointF centre = placeOn(style, tile, {0.82, 0.82});
    painter.setPen(QPen(style.colours->markEdge, 0.02 * tile.width()));
    painter.setBrush(litColour(value));
    painter.drawEllipse(centre, 0.16 * tile.width(), 0.16 * tile.width());
    drawFace(painter, style, centre, 0.3 * tile.width(), value);
}

/// The state as a row of dots at the foot of the tile, where a digit would be taken for a count.
void drawPips(QPainter &painter, const TileStyle &style, const QRectF &tile, int value)
{
    const qreal step = std::min(0.15, 0.66 / value);
    painter.setBrush(style.colours->onLit);
    for (int pip = 0; pip < value; ++pip) {
        const qreal x = (pip - (value - 1) / 2.0) * step;
        painter.drawEllipse(tile.center() + QPointF(x, 0.35) * tile.width(),
                            0.33 * step * tile.width(), 0.33 * step * tile.width());
    }
}

/// "×2": in place of a number, or in a corner that is clear of an arrow or a name.
void drawTimes(QPainter &painter, const TileStyle &style, const QRectF &tile, int times)
{
    const bool inCorner = !style.showsNumbers();
    const QPointF centre = inCorner ? placeOn(style, tile, {0.21, 0.21}) : tile.center();
    const qreal radius = (inCorner ? 0.18 : 0.24) * tile.width();
    painter.setPen(QPen(style.colours->markEdge, radius / 8));
    painter.setBrush(style.colours->mark);
    painter.drawEllipse(centre, radius, radius);
    QFont font = scaledFont(1, QFont::Bold);
    font.setPixelSize(std::max(7, qRound((std::abs(times) > 9 ? 0.75 : 0.95) * radius)));
    painter.setFont(font);
    painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                     timesMark(times));
}

/// A plate with a slot, and a knob in that.
void drawLever(QPainter &painter, const TileStyle &style, const QRectF &tile, bool isPulled)
{
    const QColor plate = style.colours->lever;
    QLinearGradient shade(tile.topLeft(), tile.bottomLeft());
    shade.setColorAt(0, plate.lighter(122));
    shade.setColorAt(1, plate.darker(122));
    painter.setBrush(shade);
    painter.setPen(style.isShaded() ? QPen(plate.lighter(135)) : QPen(Qt::NoPen));
    if (style.colours->isPaper) {
        painter.setBrush(plate);
        painter.setPen(style.colours->wire);
    }
    painter.drawPath(style.leverOutline(tile));
    if (!style.isShaded())
        return;
    const QPointF half(0.25 * tile.width(), 0);
    painter.setPen(QPen(plate.darker(210), 0.1 * tile.width(), Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(tile.center() - half, tile.center() + half);
    painter.setPen(QPen(plate.darker(170), 1));
    painter.setBrush(isPulled ? style.colours->lit : plate.lighter(205));
    painter.drawEllipse(isPulled ? tile.center() + half : tile.center(), 0.125 * tile.width(),
                        0.125 * tile.width());
}

auto padlock(const QColor &colour)
{
    return [colour](QPainter &painter, const TileStyle &style, const QRectF &tile) {
        const qreal half = std::max(2.0, 0.085 * tile.width());
        const QPointF centre = placeOn(style, tile, {0.78, 0.24});
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(centre - QPointF(half, 0.3 * half), QSizeF(2, 1.5) * half),
                                half / 4, half / 4);
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(colour, 0.32 * half));
        painter.drawRoundedRect(QRectF(centre - QPointF(0.58, 1.3) * half, QSizeF(1.16, 2) * half),
                                0.58 * half, 0.58 * half);
    };
}

TileSet::OfValue picturesOfValue(const TileStyle &style, int value)
{
    TileSet::OfValue pictures{picture(0, drawLit, value)};
    if (style.isShaded())
        pictures.glow = picture(style.glowMargin(), drawGlow, value);
    if ((style.states == 2 && !style.hasFaces()) || style.pitch < 9 || !style.ownColours.empty())
        return pictures;
    const bool roomy = style.isRoomy();
    const int times = style.bothWays ? reducedAmount(value, style.states) : value;
    pictures.pressCount =
        roomy ? picture(0, drawTimes, times)
              : picture(0, drawDigit, times, QPointF(0.5, 0.5), 0.56, style.colours->mark);
    if (value > 1)
        pictures.pencilCount =
            picture(0, drawDigit, times, QPointF(0.76, 0.24), 0.19, style.colours->litCentre);
    if (style.hasFaces()) {
        pictures.digit = picture(0, drawMainFace, value);
        if (!style.showsNumbers())
            pictures.digitBesideMark = pictures.digit;
        pictures.goalDigit = picture(0, drawGoalFace, value);
        return pictures;
    }
    pictures.digit = picture(0, drawDigit, value, QPointF(0.5, 0.5), roomy ? 0.4 : 0.66, QColor());
    pictures.goalDigit = picture(0, drawDigit, value, QPointF(0.78, 0.78), 0.19, litColour(value));
    if (roomy && value < maxDigitStates)
        pictures.digitBesideMark = picture(0, drawPips, value);
    else if (roomy)
        pictures.digitBesideMark = picture(0, drawDigit, value, QPointF(0.5, 0.86), 0.17, QColor());
    return pictures;
}

} // namespace

TileSet::TileSet(TileStyle wanted) : style(std::move(wanted))
{
    unlit = picture(0, drawUnlit);
    if (style.hasFaces() && style.pitch >= 9)
        unlitFace = picture(0, drawMainFace, 0);
    const auto inked = [this](auto drawing) {
        return Inked{picture(0, drawing(style.colours->onLit)),
                     picture(0, drawing(style.colours->litCentre))};
    };
    if (style.shape.isDisc()) {
        lever = picture(0, drawLever, false);
        pulledLever = picture(0, drawLever, true);
    }
    if (style.pitch >= 14) {
        lock = inked(padlock);
        pressed = inked(foldedCorner);
    }
    for (int value = 1; value < style.states; ++value)
        values.push_back(picturesOfValue(style, value));
    ring = picture(0, drawRing, Qt::SolidLine);
    dashedRing = picture(0, drawRing, Qt::DotLine);
    goalDot = picture(0, drawGoalDot);
    pencil = inked(pencilTick);
    never = inked(pencilCross);
    ruledOut = picture(0, drawRuledOut);
    diamond = picture(0, drawDiamond, style.hasMarksInCorners());
    if (style.look == BoardLook::Large) {
        repeatMark = picture(0, drawDiamond, true);
        afterglow = picture(0, drawAfterglow);
    }
    frame = picture(0, frameIn(style.colours->mark, Qt::SolidLine));
    dashedFrame = picture(0, frameIn(style.colours->mark, Qt::DashLine));
    suspectFrame = picture(0, frameIn(style.colours->flag, Qt::DashLine));
}

} // namespace lightsout
