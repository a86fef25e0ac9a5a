#pragma once

#include "core/search/score_lister.h"

#include <array>

namespace lightsout {

/// The quiet patterns, recombined by what they do to two classes of buttons. The three lists
/// together are a basis. Nothing is assumed: their lengths come from the ranks.
struct HalfSplit
{
    /// Each leaves the other side's class alone.
    std::array<std::vector<PatternSet>, 2> sides;
    /// These change both classes.
    std::vector<PatternSet> shared;
};

HalfSplit splitHalf(std::span<const Tally> first, std::span<const Tally> second, int patternCount);

/// The first so many basic patterns.
std::vector<PatternSet> singlePatterns(int count);
/// The sum of the directions whose bit is set in the number.
PatternSet sumOf(std::span<const PatternSet> directions, std::uint64_t number);

} // namespace lightsout
