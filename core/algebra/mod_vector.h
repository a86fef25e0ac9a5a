#pragma once

#include "core/board/board.h"

#include <cstdint>
#include <vector>

namespace lightsout {

/// A vector over the integers modulo 2 to 36, such as a board with its cells in reading order.
/// Entries are bits modulo 2, and bytes otherwise. Vectors that are combined must agree in length
/// and modulus.
class ModVector
{
public:
    ModVector() = default;
    ModVector(int length, int modulus);
    explicit ModVector(const Board &board) : ModVector(board, int(board.size().cellCount())) {}
    /// The board's cells, followed by zeros up to this length.
    ModVector(const Board &board, int length);

    /// The board whose first cell is the entry at `from`.
    Board toBoard(Size size, int from = 0) const;

    int length() const { return m_length; }
    int modulus() const { return m_modulus; }
    int at(int index) const
    {
        return m_modulus == 2 ? int(m_words[index / 64] >> (index % 64) & 1) : bytes()[index];
    }
    void set(int index, int value);
    /// The lowest index at or after `from` whose entry is not 0, or the length.
    int firstNonZero(int from = 0) const;
    /// The entries summed as plain numbers.
    int total() const;
    /// The presses that the entries stand for: see pressesFor().
    int pressCount(bool bothWays) const;
    int nonZeroCount() const;
    int dot(const ModVector &other) const;

    /// The factor may be negative.
    void addMultiple(const ModVector &other, int factor);
    ModVector times(int factor) const;

    bool operator==(const ModVector &) const = default;
    struct Hash
    {
        std::size_t operator()(const ModVector &vector) const;
    };

private:
    std::uint8_t *bytes() { return reinterpret_cast<std::uint8_t *>(m_words.data()); }
    const std::uint8_t *bytes() const
    {
        return reinterpret_cast<const std::uint8_t *>(m_words.data());
    }

    int m_length = 0;
    int m_modulus = 2;
    /// Entries past the length stay 0.
    std::vector<std::uint64_t> m_words;
};

} // namespace lightsout
