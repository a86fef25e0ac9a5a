#pragma once

#include "ui/board/board_painter.h"

namespace lightsout {

/// Draws the exposed part of a board whose cells are too small to be tiles. Each pixel is the mean
/// of at most four cells, so the cost follows the pixels and not the board.
void paintPixels(QPainter &painter, const QRect &exposed, const BoardGeometry &geometry,
                 const BoardScene &scene);

} // namespace lightsout
