#include "core/board/board.h"

#include <algorithm>
#include <bit>
#include <cassert>
#include <functional>

namespace lightsout {

Board::Board(Size size, int states)
    : m_size(size)
    , m_states(states)
    , m_rowWords(wordsInRow(size.width))
    , m_words(planeWords() * planeCount())
{
    assert(states >= 2);
}

Board::Board(Size size, std::vector<Word> words)
    : m_size(size)
    , m_rowWords(wordsInRow(size.width))
    , m_words(std::move(words))
{
    assert(m_words.size() == planeWords());
}

int Board::at(Cell cell) const
{
    int value = 0;
    for (int plane = 0; plane < planeCount(); ++plane)
        value |= int(m_words[wordIndex(plane, cell)] >> (cell.column % wordBits) & 1) << plane;
    return value;
}

void Board::set(Cell cell, int value)
{
    assert(value >= 0 && value < m_states);
    const Word bit = Word{1} << (cell.column % wordBits);
    for (int plane = 0; plane < planeCount(); ++plane) {
        Word &word = m_words[wordIndex(plane, cell)];
        word = (value >> plane & 1) ? word | bit : word & ~bit;
    }
}

void Board::add(Cell cell, int amount)
{
    set(cell, (at(cell) + amount % m_states + m_states) % m_states);
}

bool Board::isDark() const
{
    return std::ranges::all_of(m_words, [](Word word) { return word == 0; });
}

std::int64_t Board::total() const
{
    std::int64_t sum = 0;
    for (int plane = 0; plane < planeCount(); ++plane) {
        for (const Word word : std::span(m_words).subspan(plane * planeWords(), planeWords()))
            sum += std::int64_t{std::popcount(word)} << plane;
    }
    return sum;
}

std::vector<Cell> Board::litCells() const
{
    std::vector<Cell> lit;
    for (std::size_t i = 0; i < planeWords(); ++i) {
        Word word = 0;
        for (int plane = 0; plane < planeCount(); ++plane)
            word |= m_words[plane * planeWords() + i];
        for (; word != 0; word &= word - 1)
            lit.push_back(
                {int(i / m_rowWords), int(i % m_rowWords) * wordBits + std::countr_zero(word)});
    }
    return lit;
}

Board Board::resized(Size size) const
{
    Board result(size, m_states);
    const Size shared{std::min(size.width, m_size.width), std::min(size.height, m_size.height)};
    for (const Cell cell : shared.cells())
        result.set(cell, at(cell));
    return result;
}

Board Board::row(int index) const
{
    Board result({m_size.width, 1}, m_states);
    for (const Cell cell : result.size().cells())
        result.set(cell, at({index, cell.column}));
    return result;
}

std::span<Board::Word> Board::rowWords(int row)
{
    assert(m_states == 2);
    return std::span(m_words).subspan(wordIndex(0, {row, 0}), m_rowWords);
}

std::span<const Board::Word> Board::rowWords(int row) const
{
    assert(m_states == 2);
    return std::span(m_words).subspan(wordIndex(0, {row, 0}), m_rowWords);
}

Board &Board::addMultiple(const Board &other, int factor)
{
    assert(m_size == other.m_size && m_states == other.m_states);
    if (m_states == 2) {
        std::ranges::transform(m_words, other.m_words, m_words.begin(), std::bit_xor{});
    } else {
        for (const Cell cell : m_size.cells())
            add(cell, factor * other.at(cell));
    }
    return *this;
}

int Board::planeCount() const
{
    return int(std::bit_width(unsigned(m_states - 1)));
}

std::size_t Board::wordIndex(int plane, Cell cell) const
{
    assert(m_size.contains(cell));
    return plane * planeWords() + cell.row * m_rowWords + cell.column / wordBits;
}

} // namespace lightsout
