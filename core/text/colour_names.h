#pragma once

#include "core/vision/pixels.h"

#include <QStringList>

namespace lightsout {

/// Everyday names in lower case that tell the colours apart, such as "grey" and "dark green".
QStringList colourNames(const std::vector<Rgb> &colours);

} // namespace lightsout
