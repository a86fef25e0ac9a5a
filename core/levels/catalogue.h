#pragma once

#include "core/levels/level.h"

#include <vector>

namespace lightsout {

/// The levels in resources/levels.json, in the order of play.
const std::vector<Level> &allLevels();

/// Null if there is no such level.
const Level *findLevel(const QString &id);

} // namespace lightsout
