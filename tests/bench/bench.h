#pragma once

#include "core/base/byte_io.h"
#include "core/base/random.h"
#include "core/board/rules.h"

#include <QFile>

#include <benchmark/benchmark.h>
#include <malloc.h>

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

/// A figure of /proc/self/status, in megabytes.
inline double memoryFigure(const QByteArray &name)
{
    const QByteArray status = *readFile("/proc/self/status");
    return status.mid(status.indexOf(name) + name.size(), 12)
               .simplified()
               .split(' ')
               .front()
               .toDouble()
           / 1024;
}

inline void forgetPeakMemory()
{
    malloc_trim(0);
    if (QFile file("/proc/self/clear_refs"); file.open(QIODevice::WriteOnly))
        file.write("5");
}

/// Wall-clock milliseconds, since the searches use every core.
inline void inMilliseconds(benchmark::internal::Benchmark *benchmark)
{
    benchmark->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace lightsout::bench
