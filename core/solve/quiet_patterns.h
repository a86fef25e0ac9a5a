#pragma once

#include "core/board/board.h"
#include "core/solve/count.h"

#include <vector>

namespace lightsout {

/// All the sets of presses that change nothing. Each is made in exactly one way by taking every
/// basic pattern fewer times than its order, so they can be numbered without being listed.
struct QuietPatterns
{
    std::vector<Board> basis;
    /// One factor for each basic pattern. With a prime number of states, it is that number.
    Count orders;

    /// The presses plus the pattern of this number. Number 0 is the pattern without presses.
    Board addedTo(Board presses, std::int64_t number) const
    {
        for (std::size_t i = 0; number > 0; number /= orders.factors[i++]) {
            for (auto times = number % orders.factors[i]; times > 0; --times)
                presses += basis[i];
        }
        return presses;
    }
};

} // namespace lightsout
