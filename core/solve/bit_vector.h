#pragma once

#include "core/board/board.h"

#include <bit>
#include <cstdint>
#include <vector>

namespace lightsout {

/// A vector over the integers modulo 2: a two-state board with its cells in reading order and no
/// padding between rows. Vectors that are combined must have the same length.
class BitVector
{
public:
    BitVector() = default;
    explicit BitVector(int length) : m_words((length + 63) / 64) {}
    explicit BitVector(const Board &board);

    Board toBoard(Size size) const;

    bool test(int index) const { return m_words[index / 64] >> (index % 64) & 1; }
    void flip(int index) { m_words[index / 64] ^= std::uint64_t{1} << (index % 64); }

    /// The lowest set bit at or after `from`, or -1.
    int firstSet(int from = 0) const;

    /// How many bits are set both here and in the mask.
    int countWithin(const BitVector &mask) const
    {
        int sum = 0;
        for (std::size_t i = 0; i < m_words.size(); ++i)
            sum += std::popcount(m_words[i] & mask.m_words[i]);
        return sum;
    }

    BitVector &operator^=(const BitVector &other)
    {
        const std::size_t count = m_words.size();
        for (std::size_t i = 0; i < count; ++i)
            m_words[i] ^= other.m_words[i];
        return *this;
    }
    BitVector &operator|=(const BitVector &other);
    BitVector operator&(const BitVector &other) const;

private:
    std::vector<std::uint64_t> m_words;
};

} // namespace lightsout
