#include "core/search/class_spaces.h"

#include <algorithm>

namespace lightsout {

ClassSpace::ClassSpace(std::span<const Tally> tallies, int patternCount)
    : kernel(singlePatterns(patternCount))
{
    for (const Tally &tally : tallies) {
        const auto switches = [&](PatternSet patterns) { return tally.isSwitchedBy(patterns); };
        const auto found = std::ranges::find_if(kernel, switches);
        if (found == kernel.end())
            continue;
        directions.push_back(*found);
        kernel.erase(found);
        for (PatternSet &patterns : kernel)
            patterns ^= switches(patterns) ? directions.back() : 0;
    }
}

ClassPair::ClassPair(const ClassSpace &first, const ClassSpace &second)
{
    // An echelon form of both kernels, in which each row remembers its component in the first.
    struct Row
    {
        PatternSet patterns = 0;
        PatternSet inFirstKernel = 0;
    };
    std::array<Row, 64> byHighestBit{};
    const auto reduced = [&](Row row) {
        for (int bit = 63; bit >= 0; --bit) {
            if (((row.patterns >> bit) & 1) != 0) {
                row.patterns ^= byHighestBit[bit].patterns;
                row.inFirstKernel ^= byHighestBit[bit].inFirstKernel;
            }
        }
        return row;
    };
    const auto add = [&](Row row) {
        row = reduced(row);
        if (row.patterns == 0)
            m_free.push_back(row.inFirstKernel);
        else
            byHighestBit[63 - std::countl_zero(row.patterns)] = row;
    };
    for (const PatternSet patterns : first.kernel)
        add({patterns, patterns});
    for (const PatternSet patterns : second.kernel)
        add({patterns, 0});
    for (int bit = 0; bit < 64; ++bit) {
        const Row row = reduced({PatternSet{1} << bit, 0});
        m_keys[bit] = row.patterns;
        m_inFirstKernel[bit] = row.inFirstKernel;
    }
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
