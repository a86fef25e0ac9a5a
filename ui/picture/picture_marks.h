#pragma once

#include "core/board/board_marks.h"
#include "ui/picture/picture_grid.h"

#include <QColor>

class QPainter;

namespace lightsout {

// A picture may have any colours, so every mark is light with a dark outline.

inline constexpr QColor pressColour(0x4F, 0xDB, 0xCA);
inline constexpr QColor markOutline(0x10, 0x14, 0x1A);

/// The distance between the opposite sides of the cell that are nearest to each other.
double cellSpan(const PictureGrid &grid, Cell cell);

/// A ring for one press. A number is how often to press, or under an order the step.
void paintPresses(QPainter &painter, const PictureGrid &grid, const BoardMarks &marks);

} // namespace lightsout
