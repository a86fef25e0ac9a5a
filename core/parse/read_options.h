#pragma once

#include "core/board/presets.h"
#include "core/levels/catalogue.h"

#include <QString>

#include <optional>

namespace lightsout {

/// What a user can say about a board that does not say it itself.
struct ReadOptions
{
    /// Settles a board that could be read in two sizes. Any other size is then an error.
    std::optional<Size> size;
    /// The symbol that stands for a light that is on.
    QString on;
    /// Which of several boards to take, counted from 0.
    std::optional<int> board;
    /// For a format without rules. One that has its own must agree with them.
    RuleChoice rules;
    /// How long a side may be under classic rules, where a board has more than maxCells.
    int longestSide = 0;
    /// Without it, a saved level opens as a free game.
    SharedCatalogue catalogue;
};

} // namespace lightsout
