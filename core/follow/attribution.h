#pragma once

#include "core/follow/board_watcher.h"
#include "core/infer/rule_learner.h"

namespace lightsout {

/// What made a watched game change.
struct Attribution
{
    enum class Kind {
        /// Nothing did, but for a highlight.
        Unchanged,
        /// One press, which is an observation.
        Press,
        /// Something that teaches nothing, such as several presses.
        MovedOn,
        NextLevel,
    };

    Kind kind;
    /// With the likeliest value for each cell that could not be read.
    Board lights;
    Cell button{};
};

/// The sighting's reading has the states of the learner's puzzle. `asked` was to be pressed next.
/// README.md explains the method.
Attribution attribute(const RuleLearner &learner, std::optional<Cell> asked,
                      const Sighting &sighting);

} // namespace lightsout
