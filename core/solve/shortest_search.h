#pragma once

#include "core/solve/bit_vector.h"

#include <chrono>
#include <functional>
#include <vector>

namespace lightsout {

/// Asked often during a long search; true ends it. An empty one never does.
using StopCheck = std::function<bool()>;

/// How long the programs look for the shortest solution unless told otherwise.
constexpr std::chrono::seconds defaultSearchTime{10};

StopCheck stopAfter(std::chrono::duration<double> limit);

struct SearchResult
{
    BitVector presses;
    /// False if the search was stopped: the presses are then the best found.
    bool proven = false;
};

/// The fewest presses among the solution plus any sum of the quiet patterns, which must be
/// independent. Exact for any two-state rules, and fast for the classic ones.
SearchResult findShortest(const BitVector &solution, const std::vector<BitVector> &quietPatterns,
                          Size size, const StopCheck &shouldStop);

} // namespace lightsout
