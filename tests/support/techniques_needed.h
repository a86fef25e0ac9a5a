#pragma once

#include "core/reason/reasoner.h"

#include <map>

namespace lightsout::test {

/// How often a whole puzzle needs each technique. Empty if the allowed ones do not solve it.
std::optional<std::map<Technique, int>> techniquesNeeded(const Puzzle &puzzle,
                                                         const Techniques &allowed);

} // namespace lightsout::test
