#pragma once

#include "ui/board/board_painter.h"

#include <QImage>

namespace lightsout {

/// The scene as the large board shows it, in a picture of its own. A very large board gets a pixel
/// or two for each light.
QImage boardPicture(const BoardScene &scene);

} // namespace lightsout
