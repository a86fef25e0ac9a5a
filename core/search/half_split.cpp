#include "core/search/half_split.h"

#include <algorithm>

namespace lightsout {

namespace {

/// A basis of the subspace of `basis` that switches none of the tallies.
std::vector<PatternSet> leavingAlone(std::span<const Tally> tallies, std::vector<PatternSet> basis)
{
    for (const Tally &tally : tallies) {
        const auto switches = [&](PatternSet patterns) { return tally.isSwitchedBy(patterns); };
        const auto found = std::ranges::find_if(basis, switches);
        if (found == basis.end())
            continue;
        const PatternSet pivot = *found;
        basis.erase(found);
        for (PatternSet &patterns : basis)
            patterns ^= switches(patterns) ? pivot : 0;
    }
    return basis;
}

} // namespace

HalfSplit splitHalf(std::span<const Tally> first, std::span<const Tally> second, int patternCount)
{
    // Keeps the candidates that are linearly independent of all those kept so far.
    std::array<PatternSet, 64> byHighestBit{};
    const auto takeNew = [&](const std::vector<PatternSet> &candidates) {
        std::vector<PatternSet> taken;
        for (const PatternSet candidate : candidates) {
            PatternSet rest = candidate;
            while (rest != 0 && byHighestBit[63 - std::countl_zero(rest)] != 0)
                rest ^= byHighestBit[63 - std::countl_zero(rest)];
            if (rest != 0) {
                byHighestBit[63 - std::countl_zero(rest)] = rest;
                taken.push_back(candidate);
            }
        }
        return taken;
    };
    const std::vector<PatternSet> all = singlePatterns(patternCount);
    HalfSplit split;
    split.sides[0] = takeNew(leavingAlone(second, all));
    split.sides[1] = takeNew(leavingAlone(first, all));
    split.shared = takeNew(all);
    return split;
}

std::vector<PatternSet> singlePatterns(int count)
{
    std::vector<PatternSet> patterns(count);
    for (int i = 0; i < count; ++i)
        patterns[i] = PatternSet{1} << i;
    return patterns;
}

PatternSet sumOf(std::span<const PatternSet> directions, std::uint64_t number)
{
    PatternSet patterns = 0;
    for (; number != 0; number &= number - 1)
        patterns ^= directions[std::countr_zero(number)];
    return patterns;
}

} // namespace lightsout
