#pragma once

#include "core/base/random.h"
#include "core/board/rules.h"

#include <benchmark/benchmark.h>

namespace lightsout::bench {

inline Board randomPresses(Size size, Random &random)
{
    Board presses(size);
    for (int row = 0; row < size.height; ++row) {
        const std::span words = presses.writableRow(row);
        for (Board::Word &word : words)
            word = random.next();
        words.back() &= Board::lastWordMask(size.width);
    }
    return presses;
}

inline Board randomSolvable(Size size, std::uint64_t seed = 1)
{
    Random random(seed);
    return Rules::classic(size).afterPresses(Board(size), randomPresses(size, random));
}

/// Wall-clock milliseconds, since the searches use every core.
inline void inMilliseconds(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace lightsout::bench
