#include "core/algebra/quiet_patterns.h"

#include <algorithm>
#include <cmath>

namespace lightsout {

std::string Count::digits() const
{
    constexpr std::uint64_t billion = 1'000'000'000;
    std::vector<std::uint64_t> groups{1}; // of nine digits, the lowest first
    for (auto factor = factors.begin(); factor != factors.end();) {
        std::uint64_t several = 1;
        for (; factor != factors.end() && several < billion / maxStates; ++factor)
            several *= *factor;
        std::uint64_t carry = 0;
        for (std::uint64_t &group : groups) {
            carry += group * several;
            group = carry % billion;
            carry /= billion;
        }
        if (carry > 0)
            groups.push_back(carry);
    }
    std::string text = std::to_string(groups.back());
    for (auto group = groups.rbegin() + 1; group != groups.rend(); ++group)
        text += std::to_string(billion + *group).substr(1);
    return text;
}

std::int64_t Count::capped() const
{
    std::int64_t product = 1;
    for (const int factor : factors) {
        if (factor > 0 && product > cap / factor)
            return cap;
        product *= factor;
    }
    return product;
}

double Count::logarithm() const
{
    double sum = 0;
    for (const int factor : factors)
        sum += std::log10(factor);
    return sum;
}

} // namespace lightsout
