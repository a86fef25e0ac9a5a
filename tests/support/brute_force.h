#pragma once

#include "core/board/rules.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace lightsout::test {

/// Tries every set of presses on a small two-state board. It shares nothing with the solvers.
/// Boards are numbered by their bits, with the first cell in reading order lowest.
struct BruteForce
{
    static constexpr int impossible = 255;

    explicit BruteForce(const Rules &rules)
        : size(rules.size)
        , fewest(1U << size.cellCount(), impossible)
        , ways(fewest.size())
    {
        std::vector<std::uint32_t> effects;
        for (const Cell button : rules.buttons()) {
            effects.push_back(0);
            for (const Cell light : rules.lightsOf(button))
                effects.back() |= 1U << size.indexOf(light);
        }
        std::uint32_t lights = 0;
        for (std::uint32_t step = 0; step < 1U << effects.size(); ++step) {
            if (step > 0)
                lights ^= effects[std::countr_zero(step)];
            const auto presses = std::uint8_t(std::popcount(step ^ (step >> 1)));
            fewest[lights] = presses < fewest[lights] ? presses : fewest[lights];
            ++ways[lights];
        }
    }

    Board boardOf(std::uint32_t bits) const
    {
        Board board(size);
        for (const Cell cell : size.cells())
            board.set(cell, int(bits >> size.indexOf(cell) & 1));
        return board;
    }

    int fewestFor(const Board &board) const
    {
        std::uint32_t bits = 0;
        for (const Cell cell : board.litCells())
            bits |= 1U << size.indexOf(cell);
        return fewest[bits];
    }

    Size size;
    std::vector<std::uint8_t> fewest;
    std::vector<std::uint16_t> ways;
};

} // namespace lightsout::test
