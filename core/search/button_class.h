#pragma once

#include "core/base/parallel_for.h"
#include "core/search/class_filter.h"
#include "core/search/packed_tallies.h"

#include <limits>

namespace lightsout {

/// One of the split search's four classes of buttons, with its best choices of quiet patterns.
struct ButtonClass
{
    using Scored = ScoreLister::Scored;
    /// Far enough from the type's limit for sums of scores not to overflow.
    static constexpr std::int64_t noFloor = std::numeric_limits<std::int64_t>::min() / 8;

    ButtonClass(std::span<const Tally> ownTallies, int patternCount);

    /// Lists every choice, and keeps about this many of the best, or fewer where many tie.
    void keepBest(std::size_t keep, LoopControl &loops);
    std::int64_t highestScore() const { return best.empty() ? floor - 1 : best.front().score; }

    std::span<const Tally> tallies;
    ClassSpace space;
    PackedTallies packed;
    /// It packs pattern sets.
    NumberPacker packer;
    /// Every choice that scores at least `floor`, the best first. Their numbers are pattern sets.
    std::vector<Scored> best;
    std::int64_t floor = noFloor;
    ClassFilter filter{{}, {}};
};

} // namespace lightsout
