#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"

class QPainter;

namespace lightsout {

// What is written on and beside the tiles.

/// The names, on the large board.
void paintNames(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene);
/// On a wired grid, each button carries a map of the lights that it changes, if that can be read.
void paintWiringMaps(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene);
/// The counts and the steps of an order.
void paintNumbers(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                  bool countsInCorners);
/// What the button under the pointer adds to each light, where some wire adds another amount
/// than 1.
void paintAmounts(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene);

/// Whether paintNumbers() has room for the steps of an order.
inline bool hasRoomForSteps(const BoardGeometry &geometry)
{
    return geometry.tilePitch() >= 22;
}

} // namespace lightsout
