#pragma once

#include "core/board/board.h"

#include <set>
#include <variant>
#include <vector>

namespace lightsout {

/// Every button reaches the lights at the same offsets from itself.
struct Pattern
{
    std::set<Cell> offsets;

    /// The button itself and its four neighbours.
    static Pattern plus() { return {{{-1, 0}, {0, -1}, {0, 0}, {0, 1}, {1, 0}}}; }
    bool operator==(const Pattern &) const = default;
};

/// Every button reaches its whole row and column.
struct RowAndColumn
{
    bool operator==(const RowAndColumn &) const = default;
};

/// The lights of each button, with the buttons in reading order. It need not be symmetric.
struct Wiring
{
    std::vector<std::vector<Cell>> lights;

    bool operator==(const Wiring &) const = default;
};

using Reach = std::variant<Pattern, RowAndColumn, Wiring>;

/// The board's shape and what a press does: it adds 1, modulo the states, to each light reached.
struct Rules
{
    Size size;
    int states = 2;
    bool wrap = false;
    /// A hole is neither a light nor a button; its value on every board is 0.
    std::set<Cell> holes;
    Reach reach = Pattern::plus();

    static Rules classic(Size size) { return {.size = size}; }
    bool operator==(const Rules &) const = default;

    /// Two states, the plus pattern, no wrap and no holes.
    bool isClassic() const { return *this == classic(size); }

    /// Only then does a nullity tell the number of solutions.
    bool hasPrimeStates() const { return states == 2 || (states % 2 != 0 && states != 9); }
    bool isButton(Cell cell) const { return size.contains(cell) && !holes.contains(cell); }
    std::int64_t buttonCount() const { return size.cellCount() - std::int64_t(holes.size()); }
    std::vector<Cell> buttons() const;
    Cell firstButton() const { return *litBoard().firstLit(); }

    /// The lights that a button changes, in reading order, each once even where wrap makes two
    /// neighbours the same cell.
    std::vector<Cell> lightsOf(Cell button) const;

    /// A negative count takes presses back.
    void press(Board &lights, Cell button, int times = 1) const;
    Board afterPresses(Board lights, const Board &presses) const;

    Board darkBoard() const { return Board(size, states); }
    /// Every light at the value 1.
    Board litBoard() const;
    /// A board from other rules, with the lights that fit and as near their values as can be.
    Board adopted(const Board &board) const;

    /// Holes and wires are kept where they fit. In a wiring, new buttons get the plus.
    Rules resized(Size newSize) const;
    /// False if no button changes any light.
    bool isPlayable() const;
};

} // namespace lightsout
