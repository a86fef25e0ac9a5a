#include "core/follow/board_search.h"

#include <QPainter>

namespace lightsout {

namespace {

void readAsEarlier(Screenshot &screenshot, const PictureReading &earlier)
{
    const PictureReading &own = screenshot.reading;
    const bool isBoard =
        own.certainty == PictureReading::Grid::Sure
        || (own.certainty == PictureReading::Grid::Unsure && own.grid.size == earlier.grid.size);
    // A further look may be something that covers a part of the board.
    if (!isBoard || own.looks.count() > earlier.looks.count())
        return;
    if (const std::optional<PictureReading> like = readLike(earlier, screenshot.image, own.grid)) {
        screenshot.reading = *like;
        screenshot.followsEarlier = true;
    }
}

} // namespace

Still Still::of(const ScreenSource &source, const QRect &area, const QRect &ownWindow)
{
    Still still{source.grab(area), area};
    if (!still.image.isNull() && ownWindow.intersects(area))
        QPainter(&still.image).fillRect(ownWindow.translated(-area.topLeft()), Qt::gray);
    return still;
}

PictureGrid FoundOnScreen::grid() const
{
    // A large screenshot has been scaled down.
    const QSize size = screenshot.image.size();
    const QTransform toDesktop(double(area.width()) / size.width(), 0, 0,
                               double(area.height()) / size.height(), area.x(), area.y());
    PictureGrid onDesktop = screenshot.reading.grid;
    onDesktop.corners = toDesktop.map(onDesktop.corners);
    return onDesktop;
}

FoundOnScreen findBoardIn(const QList<Still> &stills, const std::optional<PictureReading> &earlier)
{
    const auto worthOf = [&](const Screenshot &screenshot) {
        const PictureReading &reading = screenshot.reading;
        return std::tuple(screenshot.followsEarlier, reading.isSure(), reading.isCredible(),
                          reading.grid.size.cellCount());
    };
    std::optional<FoundOnScreen> best;
    for (const Still &still : stills) {
        Screenshot screenshot = Screenshot::of(still.image);
        if (earlier)
            readAsEarlier(screenshot, *earlier);
        if (!best || worthOf(screenshot) > worthOf(best->screenshot))
            best = {std::move(screenshot), still.area};
        // Another size may be a board that the still cuts off.
        const PictureReading &reading = best->screenshot.reading;
        if (earlier ? best->screenshot.followsEarlier && reading.grid.size == earlier->grid.size
                    : reading.isSure())
            break;
    }
    return *best;
}

} // namespace lightsout
