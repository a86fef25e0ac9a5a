#pragma once

#include "core/board/presets.h"

#include <QString>

namespace lightsout {

// The translated words for rules.

/// "Mini: 4 × 4, wrapped".
QString presetName(const Preset &preset);
/// "Knight's moves", "Custom mask".
QString reachName(const Reach &reach);
/// "classic rules", or "3 states, wrapped".
QString rulesText(const Rules &rules);

} // namespace lightsout
