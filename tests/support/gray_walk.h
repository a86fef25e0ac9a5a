#pragma once

#include "core/board/board.h"

#include <algorithm>
#include <bit>
#include <vector>

namespace lightsout::test {

/// The plain way to the shortest solution: add one quiet pattern after another in Gray-code order,
/// and count the presses each time.
class GrayWalk
{
public:
    GrayWalk(const Board &solution, const std::vector<Board> &quietPatterns)
        : m_solution(packed(solution))
    {
        for (const Board &pattern : quietPatterns)
            m_patterns.push_back(packed(pattern));
    }

    /// Among the first so many solutions.
    std::int64_t fewestWithin(std::uint64_t solutions) const
    {
        std::vector<std::uint64_t> presses = m_solution;
        std::uint64_t *words = presses.data();
        const std::size_t count = presses.size();
        std::int64_t fewest = 0;
        for (const std::uint64_t word : presses)
            fewest += std::popcount(word);
        for (std::uint64_t step = 1; step < solutions; ++step) {
            const std::uint64_t *pattern = m_patterns[std::countr_zero(step)].data();
            std::int64_t total = 0;
            for (std::size_t i = 0; i < count; ++i)
                total += std::popcount(words[i] ^= pattern[i]);
            fewest = std::min(fewest, total);
        }
        return fewest;
    }

private:
    static std::vector<std::uint64_t> packed(const Board &board)
    {
        std::vector<std::uint64_t> words((board.size().cellCount() + 63) / 64);
        for (const Cell cell : board.litCells())
            words[board.size().indexOf(cell) / 64] |= std::uint64_t{1}
                                                      << board.size().indexOf(cell) % 64;
        return words;
    }

    std::vector<std::uint64_t> m_solution;
    std::vector<std::vector<std::uint64_t>> m_patterns;
};

} // namespace lightsout::test
