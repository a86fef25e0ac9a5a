#pragma once

#include "core/error.h"

#include <optional>

namespace lightsout {

inline Error tooLarge(int longestSide)
{
    return longestSide > 0 ? Error{.kind = Error::Kind::TooLarge, .expected = longestSide}
                           : Error{Error::Kind::TooManyCells};
}

/// Any board may have maxCells, and one under classic rules this long a side.
inline std::optional<Error> checkLimits(Size size, bool classic, int longestSide)
{
    if (size.cellCount() <= maxCells
        || (classic && size.width <= longestSide && size.height <= longestSide))
        return std::nullopt;
    return tooLarge(classic ? longestSide : 0);
}

} // namespace lightsout
