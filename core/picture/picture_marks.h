#pragma once

#include "core/board/board_marks.h"
#include "core/picture/picture_grid.h"

#include <QColor>
#include <QImage>

class QPainter;

namespace lightsout {

// A picture may have any colours, so every mark is light with a dark outline.

inline constexpr QColor pressColour(0x4F, 0xDB, 0xCA);
inline constexpr QColor markOutline(0x10, 0x14, 0x1A);

/// The distance between the opposite sides of the cell that are nearest to each other.
double cellSpan(const PictureGrid &grid, Cell cell);

/// A ring for one press. A number is how often to press, or under an order the step. The
/// hint has a larger ring.
void paintPresses(QPainter &painter, const PictureGrid &grid, const BoardMarks &marks);

/// A picture that is marked for one goal.
struct GoalPanel
{
    QImage marked;
    /// The look that every tile has in the goal.
    QImage tile;
    bool isSolvable = false;
};

/// Each picture under a small board that shows its goal, which is crossed out if it is impossible.
QImage sideBySide(const std::vector<GoalPanel> &panels);

} // namespace lightsout
