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

std::vector<Cell> reachedCells(RowAndColumn, const Rules &rules, Cell button)
{
    std::vector<Cell> cells;
    cells.reserve(rules.size.width + rules.size.height);
    for (int row = 0; row < rules.size.height; ++row)
        cells.push_back({row, button.column});
    for (int column = 0; column < rules.size.width; ++column)
        cells.push_back({button.row, column});
    return cells;
}

std::vector<Cell> reachedCells(const Wiring &wiring, const Rules &rules, Cell button)
{
    return wiring.lights[rules.size.indexOf(button)];
}

} // namespace

std::vector<Cell> Rules::buttons() const
{
    return litBoard().litCells();
}

std::vector<Cell> Rules::lightsOf(Cell button) const
{
    assert(isButton(button));
    std::vector<Cell> lights =
        std::visit([&](const auto &kind) { return reachedCells(kind, *this, button); }, reach);
    std::erase_if(lights, [this](Cell cell) { return !isButton(cell); });
    std::ranges::sort(lights);
    lights.erase(std::ranges::unique(lights).begin(), lights.end());
    return lights;
}

void Rules::press(Board &lights, Cell button, int times) const
{
    for (const Cell light : lightsOf(button))
        lights.add(light, times);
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
    return board;
}

Board Rules::adopted(const Board &board) const
{
    if (board.size() == size && board.states() == states && holes.empty())
        return board;
    Board result = darkBoard();
    for (const Cell cell : board.litCells()) {
        if (isButton(cell))
            result.set(cell, std::min(board.at(cell), states - 1));
    }
    return result;
}

Rules Rules::resized(Size newSize) const
{
    const auto isOutside = [newSize](Cell cell) { return !newSize.contains(cell); };
    Rules result = *this;
    result.size = newSize;
    std::erase_if(result.holes, isOutside);
    if (std::ssize(result.holes) == newSize.cellCount())
        result.holes.clear();
    if (const auto *wiring = std::get_if<Wiring>(&reach)) {
        auto &lights = result.reach.emplace<Wiring>().lights;
        for (const Cell button : newSize.cells()) {
            lights.push_back(size.contains(button) ? wiring->lights[size.indexOf(button)]
                                                   : classic(newSize).lightsOf(button));
            std::erase_if(lights.back(), isOutside);
        }
    }
    return result;
}

bool Rules::isPlayable() const
{
    return std::ranges::any_of(
        size.cells(), [this](Cell cell) { return isButton(cell) && !lightsOf(cell).empty(); });
}

} // namespace lightsout
