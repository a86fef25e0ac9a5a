#pragma once

#include "ui/board/board_geometry.h"
#include "ui/board/board_scene.h"

class QPainter;

namespace lightsout {

class LightFader;

/// The sliders or the rings of a layout that has them, with their marks.
void paintDials(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                const LightFader *fader);

/// The arrows that push plates, and those on tiles that turn both ways.
void paintArrows(QPainter &painter, const BoardGeometry &geometry, const BoardScene &scene,
                 const QRect &exposed);

} // namespace lightsout
