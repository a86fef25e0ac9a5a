#include "core/search/score_lister.h"

#include "core/base/cpu_dispatch.h"

#include <algorithm>
#include <array>
#include <limits>
#include <memory>

namespace lightsout {

namespace {

// The lowest four bits of a number choose a lane. They are dealt with as the table is filled, so
// that the transform only ever adds whole rows of lanes, which the compiler turns into vectors.
constexpr int laneBits = 4;
constexpr std::size_t lanes = 1 << laneBits;

template <typename Score>
using Lanes = std::array<Score, lanes>;

/// -1 in the lanes that switch a tally, for each signature, and then the opposite of those.
template <typename Score>
constexpr auto laneMasks = [] {
    std::array<Lanes<Score>, 2 * lanes> masks{};
    for (unsigned signature = 0; signature < masks.size(); ++signature) {
        for (unsigned lane = 0; lane < lanes; ++lane)
            masks[signature][lane] = Score(-(std::popcount(signature & (lane + lanes)) % 2));
    }
    return masks;
}();

template <typename Score>
void addTally(Score *__restrict row, const Lanes<Score> &mask, Score lead)
{
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < lanes; ++lane)
        row[lane] = Score(row[lane] + (lead ^ mask[lane]) - mask[lane]);
}

/// Two stages of the transform at once.
template <typename Score>
void mixFour(Score *__restrict a, Score *__restrict b, Score *__restrict c, Score *__restrict d)
{
#pragma GCC unroll 1
    for (std::size_t lane = 0; lane < lanes; ++lane) {

        const auto sum = Score(a[lane] + b[lane]);
        const auto difference = Score(a[lane] - b[lane]);
        const auto otherSum = Score(c[lane] + d[lane]);
        const auto otherDifference = Score(c[lane] - d[lane]);
        a[lane] = Score(sum + otherSum);
        b[lane] = Score(difference + otherDifference);
        c[lane] = Score(sum - otherSum);
        d[lane] = Score(difference - otherDifference);
    }
}

} // namespace

ScoreLister::ScoreLister(std::span<const Tally> tallies, std::span<const PatternSet> directions,
                         PatternSet start)
    : m_directionCount(int(directions.size()))
{
    m_tallies.reserve(tallies.size());
    withWidestInstructions([&] {
        for (const Tally &tally : tallies) {
            Tally projected{0, tally.isSwitchedBy(start) ? -tally.lead : tally.lead};
            for (std::size_t i = 0; i < directions.size(); ++i)
                projected.signature |= PatternSet(tally.isSwitchedBy(directions[i])) << i;
            m_tallies.push_back(projected);
            m_highestScore += std::abs(tally.lead);
        }
    });
    // A block should take longer to transform than to fill, and needs an even number of index bits.
    const int wanted = std::clamp(int(std::bit_width(tallies.size())) + laneBits - 1, 14, 20);
    m_blockBits = std::clamp((int(directions.size()) + 1) / 2 * 2, laneBits, wanted / 2 * 2);
}

std::uint64_t ScoreLister::blockCount() const
{
    return std::uint64_t{1} << std::max(0, m_directionCount - m_blockBits);
}

std::span<const ScoreLister::Scored> ScoreLister::list(std::uint64_t block, std::int64_t lowest,
                                                       Workspace &workspace) const
{
    workspace.found.clear();
    if (lowest > m_highestScore)
        return {};
    lowest = std::max(lowest, -m_highestScore);
    if (m_highestScore <= std::numeric_limits<std::int16_t>::max())
        withWidestInstructions([&] { listWith(workspace.narrow, block, lowest, workspace.found); });
    else
        withWidestInstructions([&] { listWith(workspace.broad, block, lowest, workspace.found); });
    return workspace.found;
}

template <typename Score>
void ScoreLister::listWith(std::vector<Score> &table, std::uint64_t block, std::int64_t lowest,
                           std::vector<Scored> &found) const
{
    const std::size_t size = std::size_t{1} << m_blockBits;
    const std::uint64_t first = block << m_blockBits;

    // The rows start on a cache line.
    constexpr std::size_t line = 64;
    table.assign(size + line, 0);
    void *aligned = table.data();
    std::size_t room = table.size() * sizeof(Score);
    auto *scores = static_cast<Score *>(std::align(line, size * sizeof(Score), aligned, room));
    for (const Tally &tally : m_tallies) {
        const std::size_t mask = tally.signature % lanes + (tally.isSwitchedBy(first) ? lanes : 0);
        addTally(scores + (tally.signature & (size - lanes)), laneMasks<Score>[mask],
                 Score(tally.lead));
    }
    for (std::size_t step = lanes; step < size; step *= 4) {
        for (std::size_t i = 0; i < size; i = (i + lanes + 3 * step) & ~(3 * step))
            mixFour(scores + i, scores + i + step, scores + i + 2 * step, scores + i + 3 * step);
    }

    // Few stretches of the table hold a high enough score, so each is first checked as a whole.
    const std::size_t used = std::size_t{1} << std::min(m_directionCount, m_blockBits);
    const std::size_t stretch = std::min<std::size_t>(used, 256);
    for (std::size_t start = 0; start < used; start += stretch) {
        Score highest = std::numeric_limits<Score>::min();
        for (std::size_t i = start; i < start + stretch; ++i)
            highest = std::max(highest, scores[i]);
        for (std::size_t i = start; highest >= lowest && i < start + stretch; ++i) {
            if (scores[i] >= lowest)
                found.push_back({scores[i], first + i});
        }
    }
}

} // namespace lightsout
