#pragma once

#include "core/board/board.h"

#include <QImage>

#include <array>
#include <set>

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

/// The colours of the states in plainScreenshot(): grey, pink, green and blue.
inline constexpr std::array<QRgb, 4> plainColours{0xB8B0CC, 0xE0457B, 0x30A040, 0x3050D0};
/// Where plainScreenshot() has its board.
QRect plainBox(Size size);
/// Discs on a pale page, with nothing in the holes. It needs no fonts, and so no display.
QImage plainScreenshot(const Board &lights, const std::set<Cell> &holes = {});
/// The same for a hexagon of side 3, which fills plainBox({5, 5}).
QImage hexagonScreenshot(const Board &lights);
QPoint hexagonCentre(Cell cell);
QByteArray encoded(const QImage &image, const char *format = "png");

/// Whether the boards have the same size, and differ only in what their states are called.
bool groupsAlike(const Board &a, const Board &b);

} // namespace lightsout::test
