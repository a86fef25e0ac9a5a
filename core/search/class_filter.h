#pragma once

#include "core/search/score_lister.h"

#include <array>

namespace lightsout {

/// Tells in one lookup that some patterns are not among the best choices for a class of buttons. It
/// is a Bloom filter whose key is linear, so the key of a sum is the XOR of the keys.
class ClassFilter
{
public:
    using Key = std::uint32_t;

    ClassFilter(std::span<const Tally> tallies, std::span<const PatternSet> directions,
                std::span<const ScoreLister::Scored> best);

    Key keyOf(PatternSet patterns) const;
    bool mayBeAmongBest(Key key) const { return ((m_bits[key / 64] >> (key % 64)) & 1U) != 0; }

private:
    std::array<Key, 64> m_keyOfPattern{};
    std::vector<std::uint64_t> m_bits;
};

} // namespace lightsout
