#pragma once

#include "core/board/board.h"

namespace lightsout {

/// Adds what a row of presses does to its own row to the other rows, and calls `store` with each
/// word of the target and of that sum. All are two-state rows, and the target overlaps none.
template <typename Store, typename... Rows>
void storePressedRow(Store store, Board::Word *__restrict target, const Board::Word *presses,
                     int width, Rows... others)
{
    const auto sumAt = [&](std::size_t i, Board::Word before, Board::Word after) {
        const Board::Word own = presses[i];
        return ((own ^ own << 1 ^ before >> 63 ^ own >> 1 ^ after << 63) ^ ... ^ others[i]);
    };
    const std::size_t last = Board::wordsInRow(width) - 1;
    if (last > 0)
        store(target[0], sumAt(0, 0, presses[1]));
    for (std::size_t i = 1; i < last; ++i)
        store(target[i], sumAt(i, presses[i - 1], presses[i + 1]));
    store(target[last],
          sumAt(last, last > 0 ? presses[last - 1] : 0, 0) & Board::lastWordMask(width));
}

template <typename... Arguments>
void addPressedRow(Arguments... arguments)
{
    storePressedRow([](Board::Word &word, Board::Word sum) { word ^= sum; }, arguments...);
}

/// Unlike addPressedRow(), this never reads the target, whose memory may still be untouched.
template <typename... Arguments>
void setPressedRow(Arguments... arguments)
{
    storePressedRow([](Board::Word &word, Board::Word sum) { word = sum; }, arguments...);
}

/// The lower group of every pair of groups of this many bits.
constexpr Board::Word lowGroups(int bits)
{
    return ~Board::Word{0} / ((Board::Word{1} << bits) + 1);
}

/// Exchanges each group of `bits` bits with its neighbour. That is 1, 2, 4, 8, 16 or 32.
constexpr Board::Word withGroupsSwapped(Board::Word word, int bits)
{
    const Board::Word low = lowGroups(bits);
    return (word & low) << bits | (word >> bits & low);
}

} // namespace lightsout
