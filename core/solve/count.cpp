#include "core/solve/count.h"

#include <algorithm>

namespace lightsout {

std::string Count::digits() const
{
    if (capped() < cap)
        return std::to_string(capped());

    std::string lowestFirst = "1";
    for (const int factor : factors) {
        int carry = 0;
        for (char &digit : lowestFirst) {
            carry += (digit - '0') * factor;
            digit = char('0' + carry % 10);
            carry /= 10;
        }
        if (carry > 0)
            lowestFirst += char('0' + carry);
    }
    return {lowestFirst.rbegin(), lowestFirst.rend()};
}

std::int64_t Count::capped() const
{
    std::uint64_t product = 1;
    for (const int factor : factors)
        product = std::min<std::uint64_t>(product * factor, cap);
    return std::int64_t(product);
}

} // namespace lightsout
