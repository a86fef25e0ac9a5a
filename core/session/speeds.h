#pragma once

#include "core/run/annealer_runner.h"

#include <algorithm>
#include <array>
#include <chrono>

namespace lightsout {

/// The annealer's speeds on offer, in cycles a second, slowest first.
constexpr std::array speeds{1,      2,      5,      10,      20,        50,
                            100,    200,    500,    1'000,   2'000,     5'000,
                            10'000, 20'000, 50'000, 100'000, 1'000'000, unlimitedSpeed};

/// The first of those that is at least this fast.
inline int speedIndex(int speed)
{
    const auto *limited = std::find_if(speeds.data(), &speeds.back(), [speed](int offered) {
        return speed != unlimitedSpeed && offered >= speed;
    });
    return int(limited - speeds.data());
}

/// The pace at which this many presses are shown: a long run speeds up, so as to take about ten
/// seconds.
inline std::chrono::milliseconds timeBetweenPresses(qint64 count)
{
    using namespace std::chrono_literals;
    return std::clamp(std::chrono::milliseconds(10'000 / std::max<qint64>(count, 1)), 16ms, 380ms);
}

/// How many of them to make at each step, where one a frame would take too long.
inline qint64 pressesAtOnce(qint64 count)
{
    return 1 + count / 1500;
}

} // namespace lightsout
