#pragma once

#include "core/vision/pixels.h"

#include <QRectF>

#include <optional>

namespace lightsout {

struct FoundHexagon
{
    QRectF box;
    int side = 0;
    /// Its straight lines of tiles run down the picture, and not across it.
    bool isInColumns = false;
};

/// Finds tiles of one size that make up a whole hexagon, either way up.
std::optional<FoundHexagon> findHexagon(const Pixels &pixels);

} // namespace lightsout
