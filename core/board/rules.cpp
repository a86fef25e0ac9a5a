#include "core/board/rules.h"

#include "core/base/cpu_dispatch.h"
#include "core/board/packed_rows.h"

#include <algorithm>
#include <cassert>

namespace lightsout {
namespace {

int wrapped(int position, int length)
{
    return (position % length + length) % length;
}

std::vector<Cell> reachedCells(const Pattern &pattern, const Rules &rules, Cell button)
{
    if (rules.shapeInfo().hasSide())
        return rules.tiling()->neighbourhoodOf(button);
    std::vector<Cell> cells;
    cells.reserve(pattern.offsets.size());
    for (const Cell offset : pattern.offsets) {
        Cell cell{button.row + offset.row, button.column + offset.column};
        if (rules.wrap)
            cell = {wrapped(cell.row, rules.size.height), wrapped(cell.column, rules.size.width)};
        cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> rowAndColumnOf(Cell button, Size size)
{
    std::vector<Cell> cells;
    cells.reserve(size.width + size.height);
    for (int row = 0; row < size.height; ++row)
        cells.push_back({row, button.column});
    for (int column = 0; column < size.width; ++column)
        cells.push_back({button.row, column});
    return cells;
}

} // namespace

int reducedAmount(int amount, int states)
{
    const int rest = wrapped(amount, states);
    return 2 * rest > states ? rest - states : rest;
}

void Wiring::addButton(const std::vector<Cell> &lights)
{
    wires.emplace_back().reserve(lights.size());
    for (const Cell light : lights)
        wires.back().push_back({light});
}

bool Wiring::hasAmounts() const
{
    return std::ranges::any_of(wires | std::views::join,
                               [](const Wire &wire) { return wire.amount != 1 || wire.sets; });
}

bool Rules::isClassic() const
{
    static const Reach plus = Pattern::plus();
    return shape == defaultShape && states == 2 && !wrap && holes.empty() && locked.empty()
           && !hasLevers() && reach == plus && order == PressOrder::Any && !hasDialRules();
}

bool Rules::setsLights() const
{
    const auto *wired = std::get_if<Wiring>(&reach);
    return wired && std::ranges::any_of(wired->wires | std::views::join, &Wire::sets);
}

bool Rules::hasPrimeStates() const
{
    return std::ranges::none_of(std::views::iota(2, states),
                                [this](int factor) { return states % factor == 0; });
}

bool Rules::canBeButton(Cell cell) const
{
    return hasCell(cell) && (hasLevers() ? isLever(cell) : !locked.contains(cell));
}

bool Rules::isButton(Cell cell) const
{
    // Most buttons change their own light, and then their wires need not be listed.
    const auto *pattern = std::get_if<Pattern>(&reach);
    const bool changesItself =
        pattern ? pattern->offsets.contains({}) : std::holds_alternative<RowAndColumn>(reach);
    return canBeButton(cell) && (changesItself || !wiresOf(cell).empty());
}

std::vector<Cell> Rules::possibleButtons() const
{
    std::vector<Cell> cells;
    for (const Cell cell : size.cells()) {
        if (canBeButton(cell))
            cells.push_back(cell);
    }
    return cells;
}

std::vector<Cell> Rules::buttons() const
{
    std::vector<Cell> cells = possibleButtons();
    if (!isClassic())
        std::erase_if(cells, [this](Cell cell) { return !isButton(cell); });
    return cells;
}

std::int64_t Rules::lightCount() const
{
    const Size lamps = lightSize();
    return lamps.cellCount()
           - std::ranges::count_if(holes, [lamps](Cell hole) { return lamps.contains(hole); });
}

std::int64_t Rules::buttonCount() const
{
    return isClassic() ? size.cellCount() : std::ssize(buttons());
}

std::optional<Cell> Rules::firstButton() const
{
    for (const Cell cell : size.cells()) {
        if (isButton(cell))
            return cell;
    }
    return std::nullopt;
}

std::vector<Wire> Rules::wiresOf(Cell button) const
{
    assert(canBeButton(button));
    std::vector<Wire> wires;
    if (const auto *wired = std::get_if<Wiring>(&reach)) {
        wires = wired->wires[size.indexOf(button)];
    } else {
        const auto *pattern = std::get_if<Pattern>(&reach);
        std::vector<Cell> cells =
            pattern ? reachedCells(*pattern, *this, button) : rowAndColumnOf(button, size);
        std::ranges::sort(cells);
        cells.erase(std::ranges::unique(cells).begin(), cells.end());
        wires.reserve(cells.size());
        for (const Cell cell : cells)
            wires.push_back({cell});
    }
    std::erase_if(wires, [this](const Wire &wire) { return !isLight(wire.light); });
    return wires;
}

std::vector<Cell> Rules::lightsOf(Cell button) const
{
    const std::vector<Wire> wires = wiresOf(button);
    std::vector<Cell> cells(wires.size());
    std::ranges::transform(wires, cells.begin(), &Wire::light);
    return cells;
}

std::vector<Cell> Rules::buttonsOf(Cell light) const
{
    std::vector<Cell> reaching = buttons();
    std::erase_if(reaching, [&, this](Cell button) {
        return !std::ranges::binary_search(lightsOf(button), light);
    });
    return reaching;
}

Wiring Rules::wiring() const
{
    Wiring result;
    for (const Cell cell : size.cells())
        result.wires.push_back(canBeButton(cell) ? wiresOf(cell) : std::vector<Wire>());
    return result;
}

std::optional<Cell> Rules::blockingLight(const Board &lights, Press press) const
{
    if (!endsStop)
        return std::nullopt;
    for (const auto &[light, amount, sets] : wiresOf(press.button)) {
        const int value = lights.at(light) + press.direction * amount;
        if (!sets && (value < 0 || value >= states))
            return light;
    }
    return std::nullopt;
}

void Rules::press(Board &lights, Cell button, int times) const
{
    for (const auto &[light, amount, sets] : wiresOf(button)) {
        if (!sets)
            lights.add(light, times * amount);
        else if (times > 0)
            lights.set(light, amount);
    }
}

std::int64_t Rules::pressCount(const Board &presses) const
{
    if (!bothWays)
        return presses.total();
    std::int64_t count = 0;
    for (const Cell button : presses.litCells())
        count += pressesFor(presses.at(button), states, bothWays);
    return count;
}

Board Rules::afterPresses(Board lights, const Board &presses) const
{
    if (isClassic() && presses.size() == size && !presses.isDark()) {
        withWidestInstructions([&] {
            for (int row = 0; row < size.height; ++row) {
                addPressedRow(lights.writableRow(row).data(), presses.rowWords(row).data(),
                              size.width, presses.rowWords(row - 1).data(),
                              presses.rowWords(row + 1).data());
            }
        });
        return lights;
    }
    for (const Cell button : presses.litCells())
        press(lights, button, presses.at(button));
    return lights;
}

Board Rules::litBoard() const
{
    Board board = darkBoard();
    board.fill();
    for (const Cell hole : holes)
        board.set(hole, 0);
    for (std::int64_t lever = lightSize().cellCount(); lever < size.cellCount(); ++lever)
        board.set(size.cellAt(lever), 0);
    return board;
}

Board Rules::uniformBoard(int value) const
{
    Board board = darkBoard();
    for (int step = 0; step < value; ++step)
        board += litBoard();
    return board;
}

Board Rules::counted(Board board) const
{
    for (const Cell light : uncounted)
        board.set(light, 0);
    return board;
}

std::optional<int> Rules::commonState(const Board &board) const
{
    const Board values = counted(board);
    const int value = values.isDark() ? 0 : values.at(*values.firstLit());
    return value == 0 || values == counted(uniformBoard(value)) ? std::optional(value)
                                                                : std::nullopt;
}

Board Rules::adopted(const Board &board) const
{
    if (board.size() == size && board.states() == states && holes.empty() && !hasLevers())
        return board;
    Board result = darkBoard();
    for (const Cell cell : board.litCells()) {
        if (isLight(cell))
            result.set(cell, std::min(board.at(cell), states - 1));
    }
    return result;
}

} // namespace lightsout
