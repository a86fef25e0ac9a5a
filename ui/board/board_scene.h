#pragma once

#include "core/board/board_marks.h"

namespace lightsout {

/// Everything that a board widget shows.
struct BoardScene : Design
{
    Board lights;
    BoardMarks marks;
    /// For a puzzle from a picture: the colour of each state, in place of the theme's.
    std::vector<std::uint32_t> colours;
    /// The lights that a click would change, and the press that it would make.
    std::vector<Cell> preview;
    std::optional<Press> pointed;
    /// The buttons that reach the light that is pointed at.
    std::vector<Cell> reaching;
    std::optional<Cell> cursor;
    /// What the lights were before their last change. Knobs slide from there.
    Board lightsBefore;
    /// The lights that are shaking, and how far each is off its place, in tiles.
    std::map<Cell, qreal> shifts;

    bool isPointedAt(Cell button) const { return pointed && pointed->button == button; }
    /// What the marks ask of this button next. Its times are 0 if that is nothing.
    Step markedStep(Cell button) const;
};

} // namespace lightsout
