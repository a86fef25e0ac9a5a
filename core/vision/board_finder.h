#pragma once

#include "core/board/grid.h"
#include "core/vision/pixels.h"

#include <QRectF>

#include <optional>

namespace lightsout {

struct FoundBoard
{
    /// Reaches half a gap past the outer tiles.
    QRectF box;
    Size size;
    /// Whether it is plainly a board of this size, and the only one.
    bool isSure = false;
    /// The picture's edge runs through it. That is not looked for if the size is given.
    bool isCutOff = false;
};

/// Finds the upright grid that is most likely a board, or the likeliest of the given size.
std::optional<FoundBoard> findBoard(const Pixels &pixels, std::optional<Size> size = {});

} // namespace lightsout
