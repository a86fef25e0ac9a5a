#include "ui/board/board_effects.h"

#include "core/base/random.h"
#include "ui/theme/theme.h"
#include "ui/widgets/stars.h"

#include <QPainter>

#include <cmath>
#include <numbers>

namespace lightsout {

namespace {

/// In the order of the kinds.
constexpr std::array effectMilliseconds{380, 1100, 2600, 420};
constexpr qreal rippleReachInTiles = 1.7;

/// Rises from 0 to 1 and falls back as `time` goes from 0 to 1.
qreal swell(qreal time)
{
    return time <= 0 || time >= 1 ? 0 : std::pow(std::sin(std::numbers::pi * time), 2);
}

qreal rippleReach(const BoardGeometry &geometry)
{
    return rippleReachInTiles * std::max(geometry.tilePitch(), 12);
}

void paintRipple(QPainter &painter, const BoardGeometry &geometry, Cell origin, qreal progress)
{
    const qreal reach = rippleReach(geometry);
    const qreal radius = reach * (0.9 - (0.7 * (1 - progress) * (1 - progress)));
    painter.setOpacity(0.4 * (1 - progress));
    painter.setBrush(Qt::NoBrush);
    painter.setPen({boardTheme().litCentre, reach * (0.02 + (0.03 * progress))});
    painter.drawEllipse(geometry.cellRect(origin).center(), radius, radius);
}

void paintWave(QPainter &painter, const BoardGeometry &geometry, const Rules &rules,
               const BoardPainter &tiles, Cell origin, qreal progress)
{
    if (rules.lightCount() > maxCells)
        return;
    const QPointF centre = geometry.cellRect(origin).center();
    const QRectF grid = geometry.grid();
    const qreal farthest =
        std::hypot(std::max(centre.x() - grid.left(), grid.right() - centre.x()),
                   std::max(centre.y() - grid.top(), grid.bottom() - centre.y()));
    for (const Cell cell : rules.lights()) {
        const qreal distance = QLineF(centre, geometry.cellRect(cell).center()).length() / farthest;
        tiles.paintLit(painter, geometry, cell, 0.6 * swell((progress - (0.65 * distance)) / 0.35));
    }
}

void paintSparks(QPainter &painter, const QRectF &well, qreal progress)
{
    constexpr int count = 26;
    Random random(count);
    painter.setPen(Qt::NoPen);
    for (int spark = 0; spark < count; ++spark) {
        const qreal time = (progress - (0.45 * random.fraction())) / 0.55;
        const qreal x = 0.06 + (0.88 * random.fraction()) + (0.02 * std::sin((5 * time) + spark));
        const qreal y = 0.55 + (0.4 * random.fraction()) - (0.5 * time);
        const qreal size =
            (0.018 + (0.025 * random.fraction())) * std::min(well.width(), well.height());
        painter.setOpacity(swell(time));
        painter.setBrush(spark % 3 == 0 ? boardTheme().accent : boardTheme().litCentre);
        painter.drawPolygon(
            starOutline(well.topLeft() + QPointF(x * well.width(), y * well.height()), size));
    }
}

} // namespace

BoardEffects::BoardEffects()
{
    m_clock.start();
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.setInterval(std::chrono::milliseconds(16));
    connect(&m_timer, &QTimer::timeout, this, [this] {
        emit advanced();
        std::erase_if(m_effects, [this](const Effect &effect) { return progressOf(effect) >= 1; });
        if (m_effects.empty())
            m_timer.stop();
    });
}

void BoardEffects::start(Kind kind, Cell origin)
{
    m_effects.push_back({kind, origin, m_clock.elapsed()});
    if (!m_timer.isActive())
        m_timer.start();
}

void BoardEffects::clear()
{
    emit advanced();
    m_effects.clear();
}

std::map<Cell, qreal> BoardEffects::shifts() const
{
    std::map<Cell, qreal> all;
    for (const Effect &effect : m_effects) {
        const qreal progress = progressOf(effect);
        if (effect.kind == Kind::Shake && progress < 1)
            all[effect.origin] = 0.12 * (1 - progress) * std::sin(8 * std::numbers::pi * progress);
    }
    return all;
}

QRect BoardEffects::areaOn(const BoardGeometry &geometry) const
{
    QRectF area;
    for (const Effect &effect : m_effects) {
        const QPointF centre = geometry.cellRect(effect.origin).center();
        const QPointF reach(rippleReach(geometry), rippleReach(geometry));
        area |=
            effect.kind == Kind::Ripple ? QRectF(centre - reach, centre + reach) : geometry.well();
    }
    return area.toAlignedRect();
}

void BoardEffects::paint(QPainter &painter, const BoardGeometry &geometry, const Rules &rules,
                         const BoardPainter &tiles) const
{
    painter.setClipRect(geometry.well().adjusted(4, 4, -4, -4));
    for (const Effect &effect : m_effects) {
        if (effect.kind == Kind::Ripple)
            paintRipple(painter, geometry, effect.origin, progressOf(effect));
        else if (effect.kind == Kind::Wave)
            paintWave(painter, geometry, rules, tiles, effect.origin, progressOf(effect));
        else if (effect.kind == Kind::Sparks)
            paintSparks(painter, geometry.well(), progressOf(effect));
    }
}

qreal BoardEffects::progressOf(const Effect &effect) const
{
    return std::min(1.0, qreal(m_clock.elapsed() - effect.start)
                             / effectMilliseconds.at(int(effect.kind)));
}

} // namespace lightsout
