#pragma once

#include "core/board/board.h"
#include "core/board/press.h"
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

/// What a press does to one light.
struct Wire
{
    Cell light;
    int amount = 1;
    /// The light gets the amount as its value, whatever it had.
    bool sets = false;

    bool operator==(const Wire &) const = default;
};

/// The amount nearest to 0 that does the same, so that a step back reads as -1.
int reducedAmount(int amount, int states);

/// The wires of each cell's button. Cells and wires are in reading order, and amounts that are
/// added are not 0, and are as Rules::reduced() leaves them. It need not be symmetric.
struct Wiring
{
    std::vector<std::vector<Wire>> wires;

    /// Adds the next cell's button, which adds 1 to each of these lights.
    void addButton(const std::vector<Cell> &lights);
    /// Some wire does anything but add 1.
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

/// The same for Rules::bothWays and Rules::endsStop, false first.
inline constexpr std::array waysKeys{"one", "both"};
inline constexpr std::array endsKeys{"wrap", "stop"};

/// The board's shape and what a press does. As a rule it adds to each light that it reaches, modulo
/// the states.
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
    /// A button can also be turned back, which subtracts its amounts.
    bool bothWays = false;
    /// A press that would take a light past its first or last state is not allowed.
    bool endsStop = false;
    /// Lights that may end with any value.
    std::set<Cell> uncounted;

    static Rules classic(Size size) { return {.size = size}; }
    bool operator==(const Rules &) const = default;

    const ShapeInfo &shapeInfo() const { return infoOf(shape); }
    std::unique_ptr<Tiling> tiling() const { return shapeInfo().tiling(size); }

    /// A plain grid with two states and the plus pattern.
    bool isClassic() const;
    bool isRing() const { return shapeInfo().isRectangle() && wrap && size.height == 1; }
    /// Its buttons are no lights, and its lights no buttons.
    bool hasLevers() const { return lampRows > 0; }
    bool setsLights() const;
    /// What a press does, or whether it is allowed, depends on the values that it meets.
    bool dependsOnValues() const { return endsStop || setsLights(); }
    /// The order of the presses matters.
    bool isOrdered() const { return order != PressOrder::Any || dependsOnValues(); }
    /// Both ways, ends that stop, buttons that set, or lights that do not count.
    bool hasDialRules() const { return bothWays || !uncounted.empty() || dependsOnValues(); }
    /// Whether a press that brings a button back to where it started is a mistake.
    bool hasRepeats() const { return !bothWays && !isOrdered(); }
    /// Only then does a nullity tell the number of solutions.
    bool hasPrimeStates() const;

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
    std::vector<Cell> buttonsOf(Cell light) const;
    /// What every button does, as a wiring.
    Wiring wiring() const;

    /// An amount as a wire holds it. Where values go round, that is the one nearest to 0.
    int reduced(int amount) const { return endsStop ? amount : reducedAmount(amount, states); }
    /// The first light that this press would take past an end that stops.
    std::optional<Cell> blockingLight(const Board &lights, Press press) const;
    /// A negative count turns back, which cannot undo a setting. It is not checked whether the
    /// press is allowed.
    void press(Board &lights, Cell button, int times = 1) const;
    /// For rules under which no button sets a light.
    Board afterPresses(Board lights, const Board &presses) const;
    /// How many presses it takes to turn each button on by its value.
    std::int64_t pressCount(const Board &presses) const;

    Board darkBoard() const { return Board(size, states); }
    /// Every light at the value 1.
    Board litBoard() const;
    Board uniformBoard(int value) const;
    /// The board with 0 for each light that does not count.
    Board counted(Board board) const;
    /// The state that every light that counts has, if they all have the same.
    std::optional<int> commonState(const Board &board) const;
    /// A board from other rules, with the lights that fit and as near their values as can be.
    Board adopted(const Board &board) const;
};

} // namespace lightsout
