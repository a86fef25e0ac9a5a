#pragma once

#include <QImage>
#include <QList>

#include <optional>

namespace lightsout {

/// Where frames come from. All places are in the desktop's device pixels.
class ScreenSource
{
public:
    virtual ~ScreenSource() = default;

    /// Empty where the platform does not let a program see the screen.
    virtual QList<QRect> screens() const = 0;
    /// A picture of exactly this area, which lies on one screen. Null if it could not be taken.
    virtual QImage grab(const QRect &area) const = 0;
    virtual std::optional<QPoint> pointer() const = 0;
};

} // namespace lightsout
