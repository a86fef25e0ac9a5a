#include "core/board/board.h"

#include "core/base/cpu_dispatch.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cassert>
#include <cstdlib>
#include <functional>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace lightsout {

namespace {

using Word = Board::Word;

constexpr std::array<Word, longestSideOnCommandLine / Board::wordBits + 1> darkRow{};

/// Large blocks come from the system already cleared, and cost nothing until they are touched.
std::shared_ptr<Word[]> clearedWords(std::size_t count)
{
    void *memory = std::calloc(std::max<std::size_t>(count, 1), sizeof(Word));
    if (!memory)
        throw std::bad_alloc();
#ifdef __linux__
    // Without huge pages, touching a large board for the first time takes longer than solving it.
    constexpr std::size_t hugePage = std::size_t{1} << 21;
    void *start = memory;
    if (std::size_t bytes = count * sizeof(Word); std::align(hugePage, hugePage, start, bytes))
        madvise(start, bytes / hugePage * hugePage, MADV_HUGEPAGE);
#endif
    return {static_cast<Word *>(memory), std::free};
}

} // namespace

Board::Board(Size size, int states)
    : m_size(size)
    , m_states(states)
    , m_rowWords(wordsInRow(size.width))
{
    assert(states >= 2 && m_rowWords <= darkRow.size());
}

int Board::at(Cell cell) const
{
    assert(m_size.contains(cell));
    if (!m_words)
        return 0;
    int value = 0;
    for (int plane = 0; plane < planeCount(); ++plane)
        value |= int(m_words.get()[wordIndex(plane, cell)] >> (cell.column % wordBits) & 1)
                 << plane;
    return value;
}

void Board::set(Cell cell, int value)
{
    assert(m_size.contains(cell) && value >= 0 && value < m_states);
    const Word bit = Word{1} << (cell.column % wordBits);
    const std::span words = writableWords();
    for (int plane = 0; plane < planeCount(); ++plane) {
        Word &word = words[wordIndex(plane, cell)];
        word = (value >> plane & 1) ? word | bit : word & ~bit;
    }
}

void Board::add(Cell cell, int amount)
{
    set(cell, (at(cell) + amount % m_states + m_states) % m_states);
}

void Board::fill()
{
    m_words.reset();
    for (int row = 0; row < m_size.height; ++row) {
        const std::span words = writableWords().subspan(row * m_rowWords, m_rowWords);
        std::ranges::fill(words, ~Word{0});
        words.back() = lastWordMask(m_size.width);
    }
}

std::int64_t Board::total() const
{
    if (!m_words)
        return 0;
    return withWidestInstructions([this] {
        std::int64_t sum = 0;
        for (int plane = 0; plane < planeCount(); ++plane) {
            for (const Word word : std::span(m_words.get() + plane * planeWords(), planeWords()))
                sum += std::int64_t{std::popcount(word)} << plane;
        }
        return sum;
    });
}

std::vector<Cell> Board::litCells(std::size_t atMost) const
{
    if (!m_words)
        return {};
    std::vector<Cell> lit;
    for (std::size_t i = 0; i < planeWords() && lit.size() < atMost; ++i) {
        for (Word bits = litBits(i); bits != 0 && lit.size() < atMost; bits &= bits - 1)
            lit.push_back(cellOfBit(i, bits));
    }
    return lit;
}

std::optional<Cell> Board::firstLit() const
{
    if (!m_words)
        return std::nullopt;
    for (std::size_t i = 0; i < planeWords(); ++i) {
        if (const Word bits = litBits(i))
            return cellOfBit(i, bits);
    }
    return std::nullopt;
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
    if (!m_words)
        return result;
    for (int plane = 0; plane < planeCount(); ++plane)
        std::copy_n(m_words.get() + wordIndex(plane, {index, 0}), m_rowWords,
                    &result.writableWords()[plane * m_rowWords]);
    return result;
}

std::span<const Word> Board::rowWords(int row) const
{
    assert(m_states == 2 && row >= -1 && row <= m_size.height);
    const bool stored = m_words && row >= 0 && row < m_size.height;
    return {stored ? m_words.get() + row * m_rowWords : darkRow.data(), m_rowWords};
}

std::span<Word> Board::writableRow(int row)
{
    assert(m_states == 2 && row >= 0 && row < m_size.height);
    return writableWords().subspan(row * m_rowWords, m_rowWords);
}

bool Board::operator==(const Board &other) const
{
    if (m_size != other.m_size || m_states != other.m_states)
        return false;
    if (!m_words || !other.m_words)
        return isDark() && other.isDark();
    return m_words == other.m_words
           || std::equal(m_words.get(), m_words.get() + planeWords() * planeCount(),
                         other.m_words.get());
}

Board &Board::addMultiple(const Board &other, int factor)
{
    assert(m_size == other.m_size && m_states == other.m_states);
    if (m_states > 2) {
        for (const Cell cell : other.litCells())
            add(cell, factor * other.at(cell));
    } else if (!m_words) {
        m_words = other.m_words;
    } else if (other.m_words) {
        const std::span words = writableWords();
        std::ranges::transform(words, std::span(other.m_words.get(), words.size()), words.begin(),
                               std::bit_xor{});
    }
    return *this;
}

int Board::planeCount() const
{
    return int(std::bit_width(unsigned(m_states - 1)));
}

std::size_t Board::wordIndex(int plane, Cell cell) const
{
    return plane * planeWords() + cell.row * m_rowWords + cell.column / wordBits;
}

Word Board::litBits(std::size_t index) const
{
    Word bits = 0;
    for (int plane = 0; plane < planeCount(); ++plane)
        bits |= m_words.get()[plane * planeWords() + index];
    return bits;
}

Cell Board::cellOfBit(std::size_t index, Word bits) const
{
    return {int(index / m_rowWords), int(index % m_rowWords) * wordBits + std::countr_zero(bits)};
}

std::span<Word> Board::writableWords()
{
    const std::size_t count = planeWords() * planeCount();
    if (m_words.use_count() != 1) {
        std::shared_ptr<Word[]> own = clearedWords(count);
        if (m_words)
            std::copy_n(m_words.get(), count, own.get());
        m_words = std::move(own);
    }
    // Another thread may just have released its copy. The fence orders its reads before our writes.
    std::atomic_thread_fence(std::memory_order_acquire);
    return {m_words.get(), count};
}

std::int64_t weightedSum(const Board &weights, const Board &lights)
{
    if (weights.states() == 2)
        return (weights.total() + lights.total() - (weights + lights).total()) / 2;
    std::int64_t sum = 0;
    for (const Cell light : weights.litCells())
        sum += weights.at(light) * lights.at(light);
    return sum;
}

} // namespace lightsout
