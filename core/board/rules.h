#pragma once

#include "core/board/board.h"
#include "core/board/shapes.h"

#include <array>
#include <optional>
#include <set>
#include <variant>
#include <vector>

namespace lightsout {

/// Every button reaches the lights at the same offsets from itself. A shape that is no rectangle
/// has only the plus, which stands for the button and its neighbours.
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

/// What a press adds to one light.
struct Wire
{
    Cell light;
    int amount = 1;

    bool operator==(const Wire &) const = default;
};

/// The amount nearest to 0 that does the same, so that a step back reads as -1.
int reducedAmount(int amount, int states);

/// The wires of each cell's button. Cells and wires are in reading order, and amounts are reduced
/// and not 0. It need not be symmetric.
struct Wiring
{
    std::vector<std::vector<Wire>> wires;

    /// Adds the next cell's button, which adds 1 to each of these lights.
    void addButton(const std::vector<Cell> &lights);
    bool hasAmounts() const;
    bool operator==(const Wiring &) const = default;
};

using Reach = std::variant<Pattern, RowAndColumn, Wiring>;

/// When a button can be pressed. All but Any need two states, and buttons that are lights.
enum class PressOrder {
    Any,
    /// While its light is on.
    LitOnly,
    /// A lit one, then a dark one, and so on.
    Alternate,
};

/// For files and the command line, in that order. Never translated.
inline constexpr std::array orderKeys{"any", "lit", "alternate"};

/// The board's shape and what a press does: it adds to each light reached, modulo the states.
struct Rules
{
    Size size;
    int states = 2;
    bool wrap = false;
    /// A hole is neither a light nor a button; its value on every board is 0.
    std::set<Cell> holes;
    /// Always a Wiring where the shape is wired.
    Reach reach = Pattern::plus();

    Shape shape = defaultShape;
    /// With levers: the rows of lamps, which are not buttons. The levers below are not lights.
    int lampRows = 0;
    /// Lights that change, but cannot be pressed.
    std::set<Cell> locked;
    PressOrder order = PressOrder::Any;

    static Rules classic(Size size) { return {.size = size}; }
    bool operator==(const Rules &) const = default;

    const ShapeInfo &shapeInfo() const { return infoOf(shape); }
    std::unique_ptr<Tiling> tiling() const { return shapeInfo().tiling(size); }

    /// A plain grid with two states and the plus pattern.
    bool isClassic() const;
    bool isRing() const { return shapeInfo().isRectangle() && wrap && size.height == 1; }
    /// Its buttons are no lights, and its lights no buttons.
    bool hasLevers() const { return lampRows > 0; }
    bool isOrdered() const { return order != PressOrder::Any; }
    /// Only then does a nullity tell the number of solutions.
    bool hasPrimeStates() const { return states == 2 || (states % 2 != 0 && states != 9); }

    /// A light, a button or both.
    bool hasCell(Cell cell) const { return size.contains(cell) && !holes.contains(cell); }
    bool isLever(Cell cell) const { return hasLevers() && cell.row >= lampRows; }
    bool isLight(Cell cell) const { return hasCell(cell) && !isLever(cell); }
    /// It is a button if it changes any light.
    bool canBeButton(Cell cell) const;
    bool isButton(Cell cell) const;

    /// All three are in reading order.
    std::vector<Cell> lights() const { return litBoard().litCells(); }
    std::vector<Cell> possibleButtons() const;
    std::vector<Cell> buttons() const;
    std::int64_t lightCount() const;
    std::int64_t buttonCount() const;
    /// Empty if no button changes any light.
    std::optional<Cell> firstButton() const;
    bool isPlayable() const { return firstButton().has_value(); }
    /// The rectangle that holds the lights.
    Size lightSize() const { return hasLevers() ? Size{size.width, lampRows} : size; }

    /// What a button does, in reading order. Each light comes once, even where wrap makes two
    /// neighbours the same cell.
    std::vector<Wire> wiresOf(Cell button) const;
    std::vector<Cell> lightsOf(Cell button) const;
    /// What every button does, as a wiring.
    Wiring wiring() const;

    /// A negative count takes presses back. The order is not checked.
    void press(Board &lights, Cell button, int times = 1) const;
    Board afterPresses(Board lights, const Board &presses) const;

    Board darkBoard() const { return Board(size, states); }
    /// Every light at the value 1.
    Board litBoard() const;
    Board uniformBoard(int value) const;
    /// The state that every light has, if they all have the same.
    std::optional<int> commonState(const Board &board) const;
    /// A board from other rules, with the lights that fit and as near their values as can be.
    Board adopted(const Board &board) const;
};

} // namespace lightsout
