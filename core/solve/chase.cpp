#include "core/solve/chase.h"

#include <algorithm>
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

/// For two states, 64 lights at a time.
Chase chaseByWords(Board lights)
{
    using Word = Board::Word;
    constexpr int topBit = Board::wordBits - 1;
    const Size size = lights.size();
    const Word lastWordMask = Board::lastWordMask(size.width);

    Board presses(size);
    for (int row = 1; row < size.height; ++row) {
        const std::span pressed = presses.rowWords(row);
        std::ranges::swap_ranges(pressed, lights.rowWords(row - 1));

        const std::span own = lights.rowWords(row);
        for (std::size_t i = 0; i < own.size(); ++i) {
            const Word fromLeft = pressed[i] << 1 | (i > 0 ? pressed[i - 1] >> topBit : 0);
            const Word fromRight =
                pressed[i] >> 1 | (i + 1 < own.size() ? pressed[i + 1] << topBit : 0);
            own[i] ^= pressed[i] ^ fromLeft ^ fromRight;
            if (row + 1 < size.height)
                lights.rowWords(row + 1)[i] ^= pressed[i];
        }
        own.back() &= lastWordMask;
    }
    return {std::move(presses), std::move(lights)};
}

} // namespace

std::optional<ChaseObstacle> chaseObstacle(const Rules &rules)
{
    if (rules.reach != Reach(Pattern::plus()))
        return ChaseObstacle::OtherPattern;
    if (rules.wrap)
        return ChaseObstacle::Wrap;
    return rules.holes.empty() ? std::nullopt : std::optional(ChaseObstacle::Holes);
}

Chase chase(Board lights)
{
    return lights.states() == 2 ? chaseByWords(std::move(lights))
                                : chaseCellByCell(std::move(lights));
}

Board lastRowAfterChasing(const Board &topRow, int height)
{
    const Rules rules{.size = {topRow.size().width, height}, .states = topRow.states()};
    return chase(rules.afterPresses(rules.darkBoard(), topRow)).rest.row(height - 1);
}

} // namespace lightsout
