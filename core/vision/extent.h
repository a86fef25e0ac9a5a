#pragma once

#include "core/vision/sites.h"

namespace lightsout {

/// The part of a lattice that is the board.
struct Extent
{
    /// Columns and rows. Empty if there is no board.
    QRect cells;
    /// How much its cells look like tiles, up to 1.
    double quality = 0;
    /// Whether it could not as well have a row or a column more, or fewer.
    bool isClear = false;
};

Extent extentOf(const Sites &sites);
/// The best place for a board of a known size.
Extent extentOf(const Sites &sites, Size size);

} // namespace lightsout
