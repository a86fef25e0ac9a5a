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
    /// The lights that a click would change, and the button whose wires those are.
    std::vector<Cell> preview;
    std::optional<Cell> pointed;
    std::optional<Cell> cursor;
};

} // namespace lightsout
