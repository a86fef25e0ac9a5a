#include "core/search/button_class.h"

#include <algorithm>

namespace lightsout {

ButtonClass::ButtonClass(std::span<const Tally> ownTallies, int patternCount)
    : tallies(ownTallies)
    , space(tallies, patternCount)
    , packed(tallies)
    , packer(packed, singlePatterns(patternCount))
{
}

void ButtonClass::keepBest(std::size_t keep, LoopControl &loops)
{
    best.clear();
    std::atomic<std::int64_t> lowestKept = noFloor;
    const auto prune = [&] {
        std::ranges::nth_element(best, best.begin() + std::ptrdiff_t(keep), std::greater{},
                                 &Scored::score);
        lowestKept = std::max<std::int64_t>(lowestKept, best[keep].score + 1);
        std::erase_if(best, [&](const Scored &choice) { return choice.score < lowestKept; });
    };
    const ScoreLister lister(tallies, space.directions, 0);
    std::mutex mutex;
    parallelFor(lister.blockCount(), loops, [&] {
        return [&, workspace = ScoreLister::Workspace()](std::uint64_t block) mutable {
            const std::span found = lister.list(block, lowestKept, workspace);
            if (found.empty())
                return;
            const std::scoped_lock lock(mutex);
            std::ranges::copy_if(found, std::back_inserter(best),
                                 [&](const Scored &choice) { return choice.score >= lowestKept; });
            if (best.size() > keep + keep / 2)
                prune();
        };
    });
    if (best.size() > keep)
        prune();
    floor = lowestKept;
    std::ranges::sort(best, std::greater{}, &Scored::score);
    for (Scored &choice : best)
        choice.number = sumOf(space.directions, choice.number);
    filter = {tallies, best};
}

} // namespace lightsout
