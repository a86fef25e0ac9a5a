#pragma once

#include "core/board/board.h"

#include <cstdint>
#include <string>
#include <vector>

namespace lightsout {

/// A number of solutions. It can outgrow any integer type, so it is kept as a product.
struct Count
{
    static constexpr std::int64_t cap = 1'000'000'000'000'000'000;

    /// Each from 0 to maxStates.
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

/// Adds a combination of the basis boards. Its coefficients are the digits of `number`, in the
/// mixed radix of the boards' orders.
template <typename BasicBoard>
Board addNumbered(Board board, std::int64_t number, const Count &orders,
                  const BasicBoard &basicBoard)
{
    for (int i = 0; number > 0; number /= orders.factors[i++]) {
        for (auto times = number % orders.factors[i]; times > 0; --times)
            board += basicBoard(i);
    }
    return board;
}

/// All the sets of presses that change nothing. They are the kernel of the press matrix. Each is
/// one combination of the basis, so they can be numbered without being listed.
struct QuietPatterns
{
    std::vector<Board> basis;
    /// One factor for each basic pattern. With a prime number of states, it is that number.
    Count orders;
};

} // namespace lightsout
