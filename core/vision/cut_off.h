#pragma once

#include "core/vision/board_finder.h"
#include "core/vision/patch.h"

namespace lightsout {

/// Whether the picture's edge runs through the board, so that it may have more rows or columns.
bool looksCutOff(const FoundBoard &board, QSize picture, const PatchCutter &cutter);

} // namespace lightsout
