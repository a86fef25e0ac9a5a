#pragma once

#include "core/run/annealer_worker.h"

#include <algorithm>
#include <array>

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

} // namespace lightsout
