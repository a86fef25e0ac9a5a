#include "core/search/class_filter.h"

#include "core/base/random.h"

namespace lightsout {

ClassFilter::ClassFilter(std::span<const Tally> tallies, std::span<const ScoreLister::Scored> best)
    : m_bits(std::bit_ceil(1 + (best.size() / 4)))
{
    // Patterns that switch the same buttons of the class get the same hash.
    Random random(1);
    for (const Tally &tally : tallies) {
        const Hash hash = random.next() % (64 * m_bits.size());
        for (PatternSet rest = tally.signature; rest != 0; rest &= rest - 1)
            m_hashOfPattern[std::countr_zero(rest)] ^= hash;
    }
    for (const ScoreLister::Scored &choice : best) {
        const Hash hash = hashOf(choice.number);
        m_bits[hash / 64] |= std::uint64_t{1} << (hash % 64);
    }
}

} // namespace lightsout
