#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// Chasing needs each light to be fixable from the row below without touching the rows above.
inline bool canChase(const Rules &rules)
{
    return rules.isClassic();
}

struct Chase
{
    Board presses;
    /// The board after those presses: dark but for its last row.
    Board rest;
};

/// Presses below each lit light, row by row from the top, under classic rules.
Chase chase(Board lights);

} // namespace lightsout
