#pragma once

#include "ui/board/board_painter.h"

#include <QString>

namespace lightsout {

/// In words, all that is drawn on a cell: "row 2, column 3: on, hint".
QString describeCell(const BoardScene &scene, Cell cell);

} // namespace lightsout
