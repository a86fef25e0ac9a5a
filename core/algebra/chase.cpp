#include "core/algebra/chase.h"

#include "core/base/cpu_dispatch.h"
#include "core/board/packed_rows.h"

#include <algorithm>
#include <array>
#include <utility>

namespace lightsout {

namespace {

Chase chaseCellByCell(Board lights)
{
    const Size size = lights.size();
    Board presses(size, lights.states());
    const Pattern plus = Pattern::plus();
    for (const Cell light : Size{size.width, size.height - 1}.cells()) {
        const int times = -lights.at(light);
        presses.add({light.row + 1, light.column}, times);
        for (const Cell offset : plus.offsets) {
            const Cell reached{light.row + 1 + offset.row, light.column + offset.column};
            if (times != 0 && size.contains(reached))
                lights.add(reached, times);
        }
    }
    return {std::move(presses), std::move(lights)};
}

} // namespace

bool canChase(const Rules &rules)
{
    return rules.shapeInfo().isRectangle() && rules.reach == Reach(Pattern::plus()) && !rules.wrap
           && rules.locked.empty() && rules.holes.empty() && !rules.isOrdered();
}

bool canChase(const Puzzle &puzzle)
{
    return canChase(puzzle.rules) && puzzle.goal.isOneBoard();
}

Chase chase(Board lights)
{
    if (lights.states() > 2)
        return chaseCellByCell(std::move(lights));
    const Size size = lights.size();
    const int last = size.height - 1;
    Chase result{pressesFromTopRow(lights, Board({size.width, 1})), Board(size)};
    setPressedRow(result.rest.writableRow(last).data(), result.presses.rowWords(last).data(),
                  size.width, lights.rowWords(last).data(),
                  result.presses.rowWords(last - 1).data());
    return result;
}

Board lastRowAfterChasing(const Board &topRow, int height)
{
    const Rules rules{.size = {topRow.size().width, height}, .states = topRow.states()};
    return chase(rules.afterPresses(rules.darkBoard(), topRow)).rest.row(height - 1);
}

// Each row's presses equal the lights that are still on in the row above.
Board restAfterChasing(const Board &lights)
{
    const Size size = lights.size();
    std::array rows{Board({size.width, 1}), Board({size.width, 1})};
    Board::Word *presses = rows[0].writableRow(0).data();
    Board::Word *next = rows[1].writableRow(0).data();
    withWidestInstructions([&] {
        for (int row = 0; row < size.height; ++row) {
            addPressedRow(next, presses, size.width, lights.rowWords(row).data());
            std::swap(presses, next);
        }
    });
    return rows[size.height % 2];
}

Board asLastRow(const Board &row, int height)
{
    Board board({row.size().width, height});
    std::ranges::copy(row.rowWords(0), board.writableRow(height - 1).begin());
    return board;
}

Board pressesFromTopRow(const Board &lights, const Board &topRow)
{
    const Size size = lights.size();
    Board presses(size);
    std::ranges::copy(topRow.rowWords(0), presses.writableRow(0).begin());
    withWidestInstructions([&] {
        for (int row = 0; row + 1 < size.height; ++row) {
            setPressedRow(presses.writableRow(row + 1).data(), presses.rowWords(row).data(),
                          size.width, lights.rowWords(row).data(),
                          presses.rowWords(row - 1).data());
        }
    });
    return presses;
}

} // namespace lightsout
