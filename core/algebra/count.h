#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace lightsout {

/// A number of solutions. It can outgrow any integer type, so it is kept as a product.
struct Count
{
    static constexpr std::int64_t cap = 1'000'000'000'000'000'000;

    /// Each from 0 to 10.
    std::vector<int> factors;

    static Count none() { return {{0}}; }
    static Count power(int base, std::size_t exponent) { return {std::vector(exponent, base)}; }

    /// In decimal.
    std::string digits() const;
    /// The value, or the cap if that is less.
    std::int64_t capped() const;
    /// To the base 10.
    double logarithm() const;
};

} // namespace lightsout
