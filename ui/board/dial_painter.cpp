#include "ui/board/dial_painter.h"

#include "core/board/naming.h"
#include "ui/board/light_fader.h"
#include "ui/board/tile_style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace lightsout {

namespace {

QColor faded(QColor colour, int alpha)
{
    colour.setAlpha(alpha);
    return colour;
}

class DialPainter
{
public:
    DialPainter(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene)
        : m_painter(painter)
        , m_geometry(geometry)
        , m_dials(*geometry.layout().dials)
        , m_scene(scene)
        , m_pitch(geometry.tilePitch())
    {
    }

    /// Where all lights have the same goal, its marks join into one band.
    void paintGoal()
    {
        const Board &goal = m_scene.marks.goal;
        if (goal.size() != m_scene.rules.size)
            return;
        QPainterPath band;
        band.setFillRule(Qt::WindingFill);
        const qreal half = std::clamp(0.45 * m_dials.step, 0.16, 0.36) * m_pitch;
        for (const Cell light : m_scene.rules.lights()) {
            if (m_scene.rules.uncounted.contains(light))
                continue;
            const QPointF centre = placeOf(light, goal.at(light));
            const QPointF corner =
                m_dials.hasRings ? QPointF(0.33, 0.42) * m_pitch : QPointF(half, 0.62 * m_pitch);
            QPainterPath mark;
            mark.addRoundedRect(QRectF(-corner, corner), 0.11 * m_pitch, 0.11 * m_pitch);
            QTransform place = QTransform::fromTranslate(centre.x(), centre.y());
            if (m_dials.hasRings)
                place.rotate(m_dials.firstAngle + goal.at(light) * m_dials.angleStep);
            band.addPath(place.map(mark));
        }
        m_painter.setPen(QPen(faded(boardTheme().accent, 110), 1));
        m_painter.setBrush(faded(boardTheme().accent, 46));
        m_painter.drawPath(band.simplified());
    }

    void paintTrack(Cell light)
    {
        const bool isPreviewed = std::ranges::count(m_scene.preview, light) > 0;
        const QColor plain = boardTheme().isPaper ? boardTheme().line : boardTheme().unlit;
        strokeTrack(light, QPen(isPreviewed ? plain.lighter(150) : plain, 0.15 * m_pitch,
                                Qt::SolidLine, Qt::RoundCap));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(boardTheme().secondaryText);
        for (int value = 0; value < m_dials.states; ++value)
            m_painter.drawEllipse(placeOf(light, value), 0.035 * m_pitch, 0.035 * m_pitch);
        if (m_scene.cursor != light)
            return;
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(boardTheme().text, 2));
        if (m_dials.hasRings) {
            for (const qreal edge : {-0.33, 0.33})
                drawCircle(m_geometry.pointAt(m_dials.origin),
                           m_dials.radiusOf(light.column) + edge);
        } else {
            m_painter.drawRoundedRect(m_geometry.cellRect(light), 0.2 * m_pitch, 0.2 * m_pitch);
        }
    }

    /// `progress` is how far the knob has come on its way from where it was.
    void paintKnob(Cell light, qreal progress)
    {
        const int value = m_scene.lights.at(light);
        int way = progress < 1 ? value - markAt(m_scene.lightsBefore, light) : 0;
        if (m_dials.hasRings)
            way = m_scene.rules.reduced(way);
        const auto shift = m_scene.shifts.find(light);
        const bool isShaking = shift != m_scene.shifts.end();
        const QPointF centre = placeOf(light, value - way * (1 - progress))
                               + QPointF(isShaking ? shift->second * m_pitch : 0, 0);

        const qreal radius = DialLayout::knobRadius * m_pitch;
        const QColor colour = isShaking ? boardTheme().flag : boardTheme().lit;
        m_painter.setPen(Qt::NoPen);
        if (!boardTheme().isPaper) {
            QRadialGradient glow(centre, 1.7 * radius);
            glow.setColorAt(0.5, faded(colour, 90));
            glow.setColorAt(1, faded(colour, 0));
            m_painter.setBrush(glow);
            drawCircle(centre, 1.7 * DialLayout::knobRadius);
        }
        QRadialGradient shine(centre - QPointF(0, 0.3 * radius), 1.3 * radius);
        shine.setColorAt(0, colour.lighter(130));
        shine.setColorAt(1, colour);
        m_painter.setBrush(shine);
        m_painter.setPen(boardTheme().isPaper ? boardTheme().markEdge : boardTheme().litEdge);
        drawCircle(centre, DialLayout::knobRadius);
        paintKnobText(centre, light);
        paintKnobMarks(centre, light);
    }

private:
    QPointF placeOf(Cell light, qreal value) const
    {
        return m_geometry.pointAt(m_dials.placeOf(light.column, value));
    }

    void drawCircle(QPointF centre, qreal radiusInTiles)
    {
        m_painter.drawEllipse(centre, radiusInTiles * m_pitch, radiusInTiles * m_pitch);
    }

    void strokeTrack(Cell light, const QPen &pen)
    {
        m_painter.setPen(pen);
        m_painter.setBrush(Qt::NoBrush);
        if (m_dials.hasRings)
            drawCircle(m_geometry.pointAt(m_dials.origin), m_dials.radiusOf(light.column));
        else
            m_painter.drawLine(placeOf(light, 0), placeOf(light, m_dials.states - 1));
    }

    /// A ring's name, or a state that could not be told by counting dots.
    void paintKnobText(QPointF centre, Cell light)
    {
        QString text;
        if (m_dials.hasRings && m_scene.appearance.hasNames())
            text = nameOf(light, m_scene);
        else if (m_dials.states > maxDigitStates || !m_scene.appearance.stateNames.isEmpty())
            text = nameOfState(m_scene.lights.at(light), m_scene);
        if (text.isEmpty() || m_pitch < 30)
            return;
        QFont font = scaledFont(1, QFont::Bold);
        font.setPixelSize(int(m_pitch * (text.size() > 2 ? 0.16 : 0.26)));
        m_painter.setFont(font);
        m_painter.setPen(boardTheme().onLit);
        m_painter.drawText(QRectF(centre, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                           text.left(4));
    }

    void paintKnobMarks(QPointF centre, Cell light)
    {
        const BoardMarks &marks = m_scene.marks;
        const bool isDashed = markAt(marks.suspect, light) || markAt(marks.flagged, light);
        // A ring has no arrow that could show that it is to be pressed.
        const bool isAskedFor = m_dials.hasRings && m_scene.markedStep(light).times != 0;
        if (!isDashed && !isAskedFor && !markAt(marks.framed, light)
            && !markAt(marks.dashed, light))
            return;
        m_painter.setBrush(Qt::NoBrush);
        m_painter.setPen(QPen(isDashed ? boardTheme().flag : boardTheme().mark,
                              std::max(1.5, 0.04 * m_pitch),
                              isDashed ? Qt::DashLine : Qt::SolidLine));
        drawCircle(centre, DialLayout::knobRadius + 0.08);
    }

    QPainter &m_painter;
    const BoardGeometry &m_geometry;
    const DialLayout &m_dials;
    const BoardScene &m_scene;
    qreal m_pitch;
};

/// In a unit circle: a chevron that points to the right, or an arc that turns clockwise.
QPainterPath arrowShape(bool turns)
{
    QPainterPath path;
    if (!turns) {
        path.addPolygon(QPolygonF({{-0.14, -0.38}, {0.22, 0}, {-0.14, 0.38}}));
        return path;
    }
    const QRectF circle(-0.48, -0.48, 0.96, 0.96);
    path.arcMoveTo(circle, 290);
    path.arcTo(circle, 290, -265);
    const QPointF tip = path.currentPosition();
    path.addPolygon(QPolygonF({tip + QPointF(-0.38, -0.08), tip, tip + QPointF(0.1, -0.38)}));
    return path;
}

void paintArrow(QPainter &painter, const QRectF &box, const BoardScene &scene, Press press)
{
    const bool isAskedFor = scene.markedStep(press.button).times * press.direction > 0;
    const Theme &colours = boardTheme();
    const QColor ground = scene.pointed == press ? colours.raised.lighter(130) : colours.raised;
    painter.setPen(QPen(isAskedFor ? colours.markEdge : colours.line, 1));
    painter.setBrush(isAskedFor ? colours.mark : ground);
    painter.drawEllipse(box);

    painter.save();
    painter.translate(box.center());
    painter.scale(press.direction * box.width() / 2, box.height() / 2);
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(isAskedFor ? colours.markEdge : colours.text, 0.15, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPath(arrowShape(scene.form() != Form::Sliders));
    painter.restore();
}

} // namespace

void paintDials(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                const LightFader *fader)
{
    DialPainter dials(painter, geometry, scene);
    const std::vector<Cell> lights = scene.rules.lights();
    dials.paintGoal();
    for (const Cell light : lights)
        dials.paintTrack(light);
    for (const Cell light : lights)
        dials.paintKnob(light, fader ? fader->progress(light) : 1);
}

void paintArrows(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                 const QRect &exposed)
{
    const Rules &rules = scene.rules;
    if (!rules.bothWays && !scene.isLock())
        return;
    for (const Cell button : rules.possibleButtons()) {
        for (const Press press : {Press(button), Press(button, -1)}) {
            const QRectF box = geometry.arrowRect(press);
            if (grown(box, 1).intersects(exposed) && !box.isEmpty()
                && (press.direction > 0 || rules.bothWays))
                paintArrow(painter, box, scene, press);
        }
    }
}

} // namespace lightsout
