#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace lightsout {

/// A seeded generator (SplitMix64) that gives the same numbers on every platform, which the
/// standard distributions do not. Users keep seeds, so its output must never change.
class Random
{
public:
    explicit Random(std::uint64_t seed) : m_state(seed) {}

    std::uint64_t next()
    {
        std::uint64_t z = m_state += 0x9e3779b97f4a7c15;
        z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
        z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
        return z ^ (z >> 31);
    }

    /// A uniform number from 0 to bound - 1. The bound must be positive.
    int below(int bound)
    {
        // The high half of (32 random bits) x bound is the result. Rejecting the few lowest
        // values of the low half leaves every result equally likely.
        const auto range = std::uint32_t(bound);
        for (;;) {
            const std::uint64_t product = (next() >> 32) * range;
            const auto low = std::uint32_t(product);
            if (low >= range || low >= (0U - range) % range)
                return int(product >> 32);
        }
    }

    /// A uniform number from 0 up to, but not including, 1.
    double fraction() { return double(next() >> 11) * 0x1p-53; }

    template <typename T>
    void shuffle(std::vector<T> &items)
    {
        for (int i = int(items.size()); i > 1; --i)
            std::swap(items[i - 1], items[below(i)]);
    }

private:
    std::uint64_t m_state;
};

} // namespace lightsout
