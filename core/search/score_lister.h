#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

namespace lightsout {

/// Some of up to 64 basic quiet patterns, one bit each.
using PatternSet = std::uint64_t;

/// Buttons that lie in the same basic quiet patterns, and so are only ever switched together.
struct Tally
{
    PatternSet signature = 0;
    /// The number of these buttons that the solution leaves alone, minus the number that it
    /// presses.
    std::int64_t lead = 0;

    bool isSwitchedBy(PatternSet patterns) const
    {
        return std::popcount(signature & patterns) % 2 != 0;
    }
};

/// Lists the scores of a solution plus `start` plus every sum of some directions. A score is the
/// sum of the tallies' leads, so the higher it is, the fewer the presses.
///
/// Taken together, the scores are the Walsh-Hadamard transform of the leads. It is computed in
/// blocks that fit the cache, at well under one processor cycle a score.
class ScoreLister
{
public:
    struct Scored
    {
        std::int64_t score = 0;
        /// One bit for each direction.
        std::uint64_t number = 0;
    };
    /// The memory that one thread lists with.
    struct Workspace
    {
        std::vector<std::int16_t> narrow;
        std::vector<std::int64_t> broad;
        std::vector<Scored> found;
    };

    ScoreLister(std::span<const Tally> tallies, std::span<const PatternSet> directions,
                PatternSet start);

    std::uint64_t blockCount() const;
    /// Those of a block that are at least this high. They last until the workspace is used again.
    std::span<const Scored> list(std::uint64_t block, std::int64_t lowest,
                                 Workspace &workspace) const;

private:
    template <typename Score>
    void listWith(std::vector<Score> &table, std::uint64_t block, std::int64_t lowest,
                  std::vector<Scored> &found) const;

    int m_directionCount;
    /// With one bit of the signature for each direction.
    std::vector<Tally> m_tallies;
    std::int64_t m_highestScore = 0;
    int m_blockBits;
};

} // namespace lightsout
