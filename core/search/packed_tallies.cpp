#include "core/search/packed_tallies.h"

#include "core/base/cpu_dispatch.h"

#include <algorithm>

namespace lightsout {

PackedTallies::PackedTallies(std::span<const Tally> tallies)
{
    std::int64_t allLeads = 0;
    for (const Tally &tally : tallies) {
        m_highestScore += std::abs(tally.lead);
        allLeads |= std::abs(tally.lead);
    }
    for (int plane = 0; allLeads >> plane != 0; ++plane) {
        std::ranges::copy_if(tallies, std::back_inserter(m_bits), [plane](const Tally &t) {
            return (std::abs(t.lead) >> plane & 1) != 0;
        });
        constexpr std::size_t unit = 64 * wordsAtOnce;
        m_bits.resize((m_bits.size() + unit - 1) / unit * unit);
        m_planeEnds.push_back(m_bits.size() / 64);
    }
    m_unswitched.resize(m_bits.size() / 64);
    for (std::size_t i = 0; i < m_bits.size(); ++i)
        m_unswitched[i / 64] |= Word(m_bits[i].lead < 0) << (i % 64);
}

std::vector<PackedTallies::Word> PackedTallies::pack(PatternSet patterns) const
{
    std::vector<Word> words(wordCount());
    withWidestInstructions([&] {
        for (std::size_t i = 0; i < m_bits.size(); ++i)
            words[i / 64] |= Word(m_bits[i].isSwitchedBy(patterns)) << (i % 64);
    });
    return words;
}

NumberPacker::NumberPacker(const PackedTallies &tallies, std::span<const PatternSet> directions)
    : m_wordCount(tallies.wordCount())
    , m_tables((directions.size() + 3) / 4 * 16 * m_wordCount)
{
    for (std::size_t direction = 0; direction < directions.size(); ++direction) {
        const std::vector<Word> words = tallies.pack(directions[direction]);
        for (std::size_t digit = 0; digit < 16; ++digit) {
            for (std::size_t i = 0; (digit >> direction % 4 & 1) != 0 && i < m_wordCount; ++i)
                m_tables[(direction / 4 * 16 + digit) * m_wordCount + i] ^= words[i];
        }
    }
}

} // namespace lightsout
