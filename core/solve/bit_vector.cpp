#include "core/solve/bit_vector.h"

#include <algorithm>
#include <functional>

namespace lightsout {

BitVector::BitVector(const Board &board) : BitVector(int(board.size().cellCount()))
{
    for (const Cell cell : board.litCells())
        flip(board.size().indexOf(cell));
}

Board BitVector::toBoard(Size size) const
{
    Board board(size);
    for (int index = firstSet(); index >= 0; index = firstSet(index + 1))
        board.set(size.cellAt(index), 1);
    return board;
}

int BitVector::firstSet(int from) const
{
    std::uint64_t wanted = ~std::uint64_t{0} << (from % 64);
    for (std::size_t i = from / 64; i < m_words.size(); ++i) {
        if (const std::uint64_t word = m_words[i] & wanted)
            return int(i) * 64 + std::countr_zero(word);
        wanted = ~std::uint64_t{0};
    }
    return -1;
}

BitVector &BitVector::operator|=(const BitVector &other)
{
    std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_or{});
    return *this;
}

BitVector BitVector::operator&(const BitVector &other) const
{
    BitVector result = *this;
    std::ranges::transform(m_words, other.m_words, result.m_words.begin(), std::bit_and{});
    return result;
}

} // namespace lightsout
