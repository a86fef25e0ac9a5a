#pragma once

#include "core/search/score_lister.h"

#include <array>

namespace lightsout {

/// A basis of the quiet patterns, split by which of two classes of buttons each vector changes. The
/// three lists' lengths are computed from ranks, so this holds for any rules.
struct HalfSplit
{
    /// sides[i] changes only class i.
    std::array<std::vector<PatternSet>, 2> sides;
    /// These change both classes.
    std::vector<PatternSet> shared;
};

HalfSplit splitHalf(std::span<const Tally> first, std::span<const Tally> second, int patternCount);

/// The first `count` basis vectors.
std::vector<PatternSet> singlePatterns(int count);
/// The sum of the directions whose bit is set in the number.
PatternSet sumOf(std::span<const PatternSet> directions, std::uint64_t number);

} // namespace lightsout
