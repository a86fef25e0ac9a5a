#include "core/search/class_filter.h"

#include "core/base/random.h"
#include "core/search/half_split.h"

namespace lightsout {

ClassFilter::ClassFilter(std::span<const Tally> tallies, std::span<const PatternSet> directions,
                         std::span<const ScoreLister::Scored> best)
    : m_bits(std::bit_ceil(1 + (best.size() / 2)))
{
    // Patterns that switch the same buttons of the class get the same key.
    Random random(1);
    for (const Tally &tally : tallies) {
        const auto key = Key(random.next() % (64 * m_bits.size()));
        for (PatternSet rest = tally.signature; rest != 0; rest &= rest - 1)
            m_keyOfPattern[std::countr_zero(rest)] ^= key;
    }
    for (const ScoreLister::Scored &choice : best) {
        const Key key = keyOf(sumOf(directions, choice.number));
        m_bits[key / 64] |= std::uint64_t{1} << (key % 64);
    }
}

ClassFilter::Key ClassFilter::keyOf(PatternSet patterns) const
{
    Key key = 0;
    for (; patterns != 0; patterns &= patterns - 1)
        key ^= m_keyOfPattern[std::countr_zero(patterns)];
    return key;
}

} // namespace lightsout
