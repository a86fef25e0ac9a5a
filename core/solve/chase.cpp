#include "core/solve/chase.h"

#include <algorithm>
#include <utility>

namespace lightsout {

Chase chase(Board lights)
{
    using Word = Board::Word;
    constexpr int topBit = Board::wordBits - 1;
    const Size size = lights.size();
    const Word lastWordMask = ~Word{0} >> (topBit - (size.width - 1) % Board::wordBits);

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

} // namespace lightsout
