#pragma once

#include "core/vision/pixels.h"

#include <optional>

namespace lightsout {

// Knowing a game again by nothing but the colours of its looks.

/// For each colour, the known one that it is. Empty if one is new, or two are the same known one.
std::optional<std::vector<int>> matchLooks(const std::vector<Rgb> &colours,
                                           const std::vector<Rgb> &known);
/// False where looks differ only in their shapes, so that a match says nothing.
bool differInColour(const std::vector<Rgb> &colours);

} // namespace lightsout
