#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace lightsout {

/// Numbers positions from 0 in the order in which they come. All have the same number of words.
class PositionTable
{
public:
    using Word = std::uint64_t;

    explicit PositionTable(std::size_t words) : m_words(words), m_slots(256, unused) {}

    std::uint32_t size() const { return m_count; }
    std::size_t bytes() const
    {
        return sizeof(Word) * m_positions.size() + sizeof(unused) * m_slots.size();
    }
    /// Valid until the next new position.
    std::span<const Word> at(std::uint32_t number) const
    {
        return {m_positions.data() + number * m_words, m_words};
    }

    /// A new position gets the next number.
    std::uint32_t numberOf(std::span<const Word> position)
    {
        std::uint32_t &slot = slotOf(position);
        if (slot != unused)
            return slot;
        slot = m_count++;
        for (const Word word : position)
            m_positions.push_back(word);
        if (2 * std::size_t{m_count} > m_slots.size())
            grow();
        return m_count - 1;
    }

private:
    static constexpr std::uint32_t unused = UINT32_MAX;

    /// The slot that has the position, or else the free one where it belongs.
    std::uint32_t &slotOf(std::span<const Word> position)
    {
        Word hash = 0;
        for (const Word word : position) {
            hash = (hash ^ word) * 0x9E37'79B9'7F4A'7C15;
            hash ^= hash >> 32;
        }
        for (Word index = hash * 0xD6E8'FEB8'6659'FD93 >> 32;; ++index) {
            std::uint32_t &slot = m_slots[index & (m_slots.size() - 1)];
            // Most positions have one word, for which a call to compare memory would be slow.
            if (slot == unused || std::ranges::mismatch(at(slot), position).in2 == position.end())
                return slot;
        }
    }

    void grow()
    {
        m_slots.assign(2 * m_slots.size(), unused);
        for (std::uint32_t number = 0; number < m_count; ++number)
            slotOf(at(number)) = number;
    }

    std::size_t m_words;
    std::uint32_t m_count = 0;
    std::vector<Word> m_positions;
    /// A hash table with open addressing, whose size is a power of two.
    std::vector<std::uint32_t> m_slots;
};

} // namespace lightsout
