#pragma once

#include "core/board/board.h"

#include <QImage>

namespace lightsout::test {

/// A made-up screenshot of another game.
struct DrawnBoard
{
    QImage image;
    Board lights;
    QRectF box;
};

/// The seed chooses the board, the style of its tiles, what stands around it, a pointer, and
/// scaling, JPEG compression or transparency.
DrawnBoard drawnBoard(quint64 seed);
/// A screen with text and buttons, or with a grid of numbered levels, and no board.
QImage drawnMenu(quint64 seed);

/// Whether the boards have the same size, and differ only in what their states are called.
bool groupsAlike(const Board &a, const Board &b);

} // namespace lightsout::test
