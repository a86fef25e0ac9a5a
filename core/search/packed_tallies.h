#pragma once

#include "core/search/score_lister.h"

namespace lightsout {

/// Scores any one choice of quiet patterns on some tallies, by counting bits. A choice is packed
/// into words by a linear map, so adding two choices costs one XOR for each word.
class PackedTallies
{
public:
    using Word = std::uint64_t;

    explicit PackedTallies(std::span<const Tally> tallies);

    std::size_t wordCount() const { return m_unswitched.size(); }
    /// Sets a bit for each tally that the patterns switch.
    std::vector<Word> pack(PatternSet patterns) const;
    /// The offset to add to packed words, once, before they are scored.
    const std::vector<Word> &unswitched() const { return m_unswitched; }

    /// The score of the XOR of two packed choices.
    std::int64_t score(const Word *a, const Word *b) const
    {
        std::int64_t lost = 0;
        std::size_t i = 0;
        for (std::size_t plane = 0; plane < m_planeEnds.size(); ++plane) {
            std::int64_t bits = 0;
            for (const std::size_t end = m_planeEnds[plane]; i < end; i += wordsAtOnce) {
                for (std::size_t j = i; j < i + wordsAtOnce; ++j)
                    bits += std::popcount(a[j] ^ b[j]);
            }
            lost += bits << plane;
        }
        return m_highestScore - 2 * lost;
    }

private:
    static constexpr std::size_t wordsAtOnce = 4;

    /// A tally has a bit in plane n, worth 2^n, for each binary digit of its lead.
    std::vector<Tally> m_bits;
    std::vector<std::size_t> m_planeEnds;
    std::vector<Word> m_unswitched;
    std::int64_t m_highestScore = 0;
};

/// Packs the numbers of a ScoreLister, from tables for four directions each.
class NumberPacker
{
public:
    using Word = PackedTallies::Word;

    NumberPacker(const PackedTallies &tallies, std::span<const PatternSet> directions);

    /// Adds the number's words to these.
    void add(std::uint64_t number, Word *__restrict words) const
    {
        const std::size_t count = m_wordCount;
        for (const Word *table = m_tables.data(); number != 0; number /= 16, table += 16 * count) {
            const Word *entry = table + number % 16 * count;
            for (std::size_t i = 0; i < count; ++i)
                words[i] ^= entry[i];
        }
    }

private:
    std::size_t m_wordCount;
    std::vector<Word> m_tables;
};

} // namespace lightsout
