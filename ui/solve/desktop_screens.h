#pragma once

#include "core/follow/screen_source.h"

class QScreen;

namespace lightsout {

/// A screen's two kinds of pixels. Qt scales each screen around its top left corner.
struct ScreenScale
{
    /// In Qt's pixels.
    QRect geometry;
    qreal ratio = 1;

    /// That of the screen with this point in device pixels, or else of the primary one.
    static ScreenScale at(QPoint devicePoint);
    static ScreenScale of(const QScreen &screen);

    QRect area() const { return toDevice(geometry); }
    QPointF toDevice(QPointF point) const
    {
        return geometry.topLeft() + (point - geometry.topLeft()) * ratio;
    }
    QPointF toLogical(QPointF point) const
    {
        return geometry.topLeft() + (point - geometry.topLeft()) / ratio;
    }
    QRect toDevice(const QRect &rect) const
    {
        return {toDevice(QPointF(rect.topLeft())).toPoint(), rect.size() * ratio};
    }
    /// Large enough to hold all of it.
    QRect toLogical(const QRectF &rect) const
    {
        return QRectF(toLogical(rect.topLeft()), rect.size() / ratio).toAlignedRect();
    }
};

/// The real screens, under X11 and Windows.
class DesktopScreens : public ScreenSource
{
public:
    QList<QRect> screens() const override;
    QImage grab(const QRect &area) const override;
    std::optional<QPoint> pointer() const override;
};

/// The screen with this point in device pixels, or else the primary one.
QScreen *screenAtDevicePoint(QPoint point);

} // namespace lightsout
