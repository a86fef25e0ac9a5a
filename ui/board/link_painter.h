#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"

class QPainter;

namespace lightsout {

/// Draws what joins the tiles, before those are drawn: a ring's circle, a network's edges, the
/// wires of levers, and the marks on the edges of a cube's net that meet when it is folded.
void paintLinks(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                BoardLook look);

} // namespace lightsout
