#pragma once

#include "core/follow/screen_source.h"
#include "core/picture/screenshot.h"

namespace lightsout {

/// A picture of a part of the desktop.
struct Still
{
    QImage image;
    QRect area;

    /// Our own window is blanked out, since it shows a board too.
    static Still of(const ScreenSource &source, const QRect &area, const QRect &ownWindow = {});
};

/// A board that was read in a still.
struct FoundOnScreen
{
    Screenshot screenshot;
    QRect area;

    /// The grid in the desktop's pixels.
    PictureGrid grid() const;
};

/// The plainest board in the stills, or else whatever the first of them shows. With an earlier
/// reading, a board that has its looks comes before any other. It takes about 0.1 s for each.
FoundOnScreen findBoardIn(const QList<Still> &stills,
                          const std::optional<PictureReading> &earlier = {});

} // namespace lightsout
