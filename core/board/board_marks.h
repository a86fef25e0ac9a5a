#pragma once

#include "core/board/puzzle.h"

#include <map>
#include <optional>

namespace lightsout {

/// What is drawn over the lights. A board that is left empty marks nothing.
struct BoardMarks
{
    /// Buttons to press, each with a ring.
    Board presses;

    /// Lights that the goal has lit, each with a dot.
    Board goal;
    Board pencil;
    /// Buttons that went wrong, each with a diamond in place of any ring.
    Board flagged;
    /// Buttons that have had a repeat, each with a small diamond in a corner.
    Board repeated;
    /// After a win: the lights that were put out, which keep a faint glow.
    Board afterglow;
    /// Lights that a lesson speaks of, in a solid frame and in a dashed one.
    Board framed;
    Board dashed;
    /// How often a button was pressed or a light counts, where that is worth a number.
    std::map<Cell, int> counts;
    std::optional<Cell> hint;
    /// Which way that button turns, and how often.
    int hintTimes = 1;
    /// The row that a nudge points to.
    std::optional<int> row;
    /// The steps in their order, where that matters. Each button gets its numbers.
    std::vector<Step> order;

    bool operator==(const BoardMarks &) const = default;
};

/// The mark's value there; 0 also if the board of marks is empty.
inline int markAt(const Board &marks, Cell cell)
{
    return marks.size().contains(cell) ? marks.at(cell) : 0;
}

/// On tiles, a goal that has every light in one state needs no dots.
inline Board goalMarks(const Puzzle &puzzle)
{
    if (puzzle.form() != Form::Tiles)
        return puzzle.goal.isOneBoard() ? puzzle.goal.board() : Board();
    return puzzle.goal.isPatterned(puzzle.rules) ? puzzle.rules.counted(puzzle.goal.board())
                                                 : Board();
}

inline void markPress(BoardMarks &marks, std::optional<Press> press)
{
    if (press) {
        marks.hint = press->button;
        marks.hintTimes = press->direction;
    }
}

/// A board of marks with just this cell set.
inline Board singleMark(Size size, Cell cell)
{
    Board marks(size);
    marks.set(cell, 1);
    return marks;
}

} // namespace lightsout
