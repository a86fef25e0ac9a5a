#pragma once

#include "core/search/class_spaces.h"

#include <array>

namespace lightsout {

/// Tells in one lookup that some patterns are not among the best choices for a class of buttons. It
/// is a Bloom filter whose hash is linear, so the hash of a sum is the XOR of the hashes.
class ClassFilter
{
public:
    using Hash = PatternSet;

    /// The numbers of the best choices are pattern sets.
    ClassFilter(std::span<const Tally> tallies, std::span<const ScoreLister::Scored> best);

    Hash hashOf(PatternSet patterns) const { return sumOf(m_hashOfPattern, patterns); }
    bool mayBeAmongBest(Hash hash) const { return ((m_bits[hash / 64] >> (hash % 64)) & 1U) != 0; }

private:
    std::array<Hash, 64> m_hashOfPattern{};
    std::vector<std::uint64_t> m_bits;
};

} // namespace lightsout
