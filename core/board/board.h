#pragma once

#include "core/board/grid.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace lightsout {

/// A value from 0 to states - 1 for each cell: the lights, or how often each button is pressed.
///
/// Values are kept in bit planes (one for two states), each packed by row in 64-bit words. Copies
/// share those until one is changed, and a board that has never been lit takes no memory. Boards
/// that are added or subtracted must agree in size and states.
class Board
{
public:
    using Word = std::uint64_t;
    static constexpr int wordBits = 64;

    Board() = default;
    /// A dark board.
    explicit Board(Size size, int states = 2);

    static std::size_t wordsInRow(int width)
    {
        return (std::size_t(width) + wordBits - 1) / wordBits;
    }
    /// The bits of a row's last word that are within the width.
    static Word lastWordMask(int width)
    {
        return ~Word{0} >> (wordBits - 1 - (width - 1) % wordBits);
    }

    Size size() const { return m_size; }
    int states() const { return m_states; }

    int at(Cell cell) const;
    void set(Cell cell, int value);
    /// Adds modulo the states; the amount may be negative.
    void add(Cell cell, int amount);
    /// Sets every cell to 1.
    void fill();

    bool isDark() const { return !firstLit(); }
    /// The sum of all values: for a set of presses, their number.
    std::int64_t total() const;
    /// The cells that are not 0, in reading order.
    std::vector<Cell> litCells(std::size_t atMost = SIZE_MAX) const;
    std::optional<Cell> firstLit() const;

    /// A board of another size with the values that fit, held at the top left.
    Board resized(Size size) const;
    /// One row, as a board of height 1.
    Board row(int index) const;

    /// One row of a two-state board, column 0 in the lowest bit. Bits past the width stay 0. Rows
    /// just above and below the board can be read too, and are dark.
    std::span<const Word> rowWords(int row) const;
    /// The row must not be written to once the board has been copied.
    std::span<Word> writableRow(int row);

    Board &operator+=(const Board &other) { return addMultiple(other, 1); }
    Board &operator-=(const Board &other) { return addMultiple(other, -1); }
    friend Board operator+(Board a, const Board &b) { return std::move(a += b); }
    friend Board operator-(Board a, const Board &b) { return std::move(a -= b); }
    bool operator==(const Board &other) const;

private:
    Board &addMultiple(const Board &other, int factor);
    int planeCount() const;
    std::size_t planeWords() const { return m_rowWords * m_size.height; }
    std::size_t wordIndex(int plane, Cell cell) const;
    /// The bits that are set in this word of any plane.
    Word litBits(std::size_t index) const;
    Cell cellOfBit(std::size_t index, Word bits) const;
    std::span<Word> writableWords();

    Size m_size;
    int m_states = 2;
    std::size_t m_rowWords = 0;
    /// Null for a dark board.
    std::shared_ptr<Word[]> m_words;
};

/// The lights summed as plain numbers, each as often as its weight says.
std::int64_t weightedSum(const Board &weights, const Board &lights);

} // namespace lightsout
