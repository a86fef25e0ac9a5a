#include "ui/board/board_picture.h"

#include "ui/theme/theme.h"

#include <QPainter>

#include <algorithm>

namespace lightsout {

QImage boardPicture(const BoardScene &scene)
{
    constexpr int wantedSide = 2048;
    const Size size = scene.rules.size;
    // On a large board, plain squares show the pattern better than tiles and rings.
    const int largestPicturePitch = size.cellCount() > maxCells ? 8 : 96;
    const int pitch =
        std::clamp(wantedSide / std::max(size.width, size.height), 1, largestPicturePitch);
    const QSize area = BoardGeometry::areaFor(size, pitch, BoardLook::Large);

    QImage picture(area, QImage::Format_RGB32);
    picture.fill(theme().window);
    QPainter painter(&picture);
    BoardPainter(BoardLook::Large)
        .paint(painter, picture.rect(), {size, area, BoardLook::Large}, scene);
    return picture;
}

} // namespace lightsout
