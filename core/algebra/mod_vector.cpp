#include "core/algebra/mod_vector.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <string_view>

namespace lightsout {

ModVector::ModVector(int length, int modulus)
    : m_length(length)
    , m_modulus(modulus)
    , m_words(modulus == 2 ? (length + 63) / 64 : (length + 7) / 8)
{
}

ModVector::ModVector(const Board &board, int length) : ModVector(length, board.states())
{
    for (const Cell cell : board.litCells())
        set(board.size().indexOf(cell), board.at(cell));
}

Board ModVector::toBoard(Size size, int from) const
{
    Board board(size, m_modulus);
    for (int i = firstNonZero(from); i < from + size.cellCount(); i = firstNonZero(i + 1))
        board.set(size.cellAt(i - from), at(i));
    return board;
}

void ModVector::set(int index, int value)
{
    if (m_modulus == 2)
        m_words[index / 64] ^= std::uint64_t(at(index) ^ value) << (index % 64);
    else
        bytes()[index] = std::uint8_t(value);
}

int ModVector::firstNonZero(int from) const
{
    if (m_modulus != 2) {
        while (from < m_length && bytes()[from] == 0)
            from += from % 8 == 0 && m_words[from / 8] == 0 ? 8 : 1;
        return from < m_length ? from : m_length;
    }
    std::uint64_t wanted = ~std::uint64_t{0} << (from % 64);
    for (std::size_t i = from / 64; i < m_words.size(); ++i) {
        if (const std::uint64_t word = m_words[i] & wanted)
            return int(i) * 64 + std::countr_zero(word);
        wanted = ~std::uint64_t{0};
    }
    return m_length;
}

int ModVector::total() const
{
    if (m_modulus > 256 / 8)
        return std::accumulate(bytes(), bytes() + m_length, 0);
    // A multiplication gathers the sum of eight small bytes in the highest one.
    int sum = 0;
    for (const std::uint64_t word : m_words)
        sum += m_modulus == 2 ? std::popcount(word) : int(word * 0x0101'0101'0101'0101 >> 56);
    return sum;
}

int ModVector::pressCount(bool bothWays) const
{
    if (!bothWays || m_modulus == 2)
        return total();
    int sum = 0;
    for (const std::uint8_t value : std::span(bytes(), 8 * m_words.size()))
        sum += std::min(value, std::uint8_t(m_modulus - value));
    return sum;
}

int ModVector::nonZeroCount() const
{
    return m_modulus == 2 ? total() : m_length - int(std::count(bytes(), bytes() + m_length, 0));
}

int ModVector::dot(const ModVector &other) const
{
    if (m_modulus != 2)
        return std::inner_product(bytes(), bytes() + m_length, other.bytes(), 0) % m_modulus;
    std::uint64_t shared = 0;
    for (std::size_t i = 0; i < m_words.size(); ++i)
        shared ^= m_words[i] & other.m_words[i];
    return std::popcount(shared) % 2;
}

void ModVector::addMultiple(const ModVector &other, int factor)
{
    const auto times = std::uint16_t((factor % m_modulus + m_modulus) % m_modulus);
    if (times == 0)
        return;
    const std::size_t words = m_words.size();
    if (m_modulus == 2) {
        for (std::size_t i = 0; i < words; ++i)
            m_words[i] ^= other.m_words[i];
        return;
    }
    // A division would keep the loop from being vectorised. This is exact for sums up to
    // 36 * 35.
    const auto modulus = std::uint16_t(m_modulus);
    const auto reciprocal = std::uint16_t(65536 / m_modulus + 1);
    std::uint8_t *own = bytes();
    const std::uint8_t *added = other.bytes();
    for (std::size_t i = 0; i < 8 * words; ++i) {
        const auto sum = std::uint16_t(own[i] + times * added[i]);
        own[i] = std::uint8_t(sum - std::uint16_t(std::uint32_t(sum) * reciprocal >> 16) * modulus);
    }
}

ModVector ModVector::times(int factor) const
{
    ModVector result(m_length, m_modulus);
    result.addMultiple(*this, factor);
    return result;
}

std::size_t ModVector::Hash::operator()(const ModVector &vector) const
{
    return std::hash<std::string_view>{}(
        {reinterpret_cast<const char *>(vector.m_words.data()), 8 * vector.m_words.size()});
}

} // namespace lightsout
