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
    /// The player's notes: how often to press a button, with a tick, and "never", with a cross.
    Board pencil;
    Board never;
    /// Buttons that a hint's reason speaks of, each with a dashed ring.
    Board considered;
    /// Buttons that a hint rules out, each with a bold cross.
    Board ruledOut;
    /// Buttons that have been pressed, each with a folded corner. Such a lever stays pulled.
    Board pressed;
    /// Buttons that went wrong, each with a diamond in place of any ring.
    Board flagged;
    /// Buttons that have had a repeat, each with a small diamond in a corner.
    Board repeated;
    /// After a win: the lights that were put out, which keep a faint glow.
    Board afterglow;
    /// Cells that a hint or a lesson speaks of, in a solid frame and in a dashed one.
    Board framed;
    Board dashed;
    /// Lights that may have been copied or read wrongly, in a dashed red frame.
    Board suspect;
    /// How often a button was pressed or a light counts, where that is worth a number.
    std::map<Cell, int> counts;
    std::optional<Cell> hint;
    /// Which way that button turns, and how often.
    int hintTimes = 1;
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

inline Board marksOn(Size size, const std::vector<Cell> &cells)
{
    Board marks(size);
    for (const Cell cell : cells)
        marks.set(cell, 1);
    return marks;
}

} // namespace lightsout
