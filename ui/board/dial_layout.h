#pragma once

#include "core/board/design.h"

#include <QRectF>

namespace lightsout {

/// Where sliders or rings lie. Lengths are in tiles, and lights are counted from the top track or
/// the outer ring.
struct DialLayout
{
    static constexpr qreal knobRadius = 0.27;
    static constexpr qreal arrowRadius = 0.27;

    /// The design's form must not be tiles.
    explicit DialLayout(const Design &design);

    /// The centre of the light's knob. The value may lie between two states.
    QPointF placeOf(int light, qreal value) const;
    /// The state whose place is nearest to the point.
    int valueAt(int light, QPointF point) const;
    std::optional<int> lightAt(QPointF point) const;
    /// A track with its arrows, or the top of a ring.
    QRectF areaOf(int light) const;
    QRectF bounds() const;

    /// For a slider.
    QPointF arrowOf(int light, int direction) const;
    /// For a ring.
    qreal radiusOf(int light) const;

    bool hasRings;
    int lights;
    int states;
    /// Along a track, from one state to the next.
    qreal step;
    /// On a ring, clockwise from up: where the first state is, and how far on the next.
    qreal firstAngle;
    qreal angleStep;
    /// The middle of the top track, or the centre of the rings.
    QPointF origin;
};

} // namespace lightsout
