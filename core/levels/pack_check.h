#pragma once

#include "core/base/stop_check.h"
#include "core/levels/catalogue.h"

namespace lightsout {

struct CheckedLevels
{
    /// Those that can be played, each with its proven par.
    std::vector<Level> levels;
    /// A sentence for each level that was left out, and for each par that was corrected.
    QStringList notes;
};

/// Solves each level. With `checkedBefore`, that many are in a pack already, and the others are new
/// puzzles for it. May throw Stopped.
CheckedLevels checkLevels(const std::vector<Level> &levels, const StopCheck &shouldStop = {},
                          std::optional<std::size_t> checkedBefore = {});

} // namespace lightsout
