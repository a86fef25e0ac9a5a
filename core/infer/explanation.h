#pragma once

#include "core/infer/rule_learner.h"

namespace lightsout {

/// How another game came from the position that we have to the one in a new picture of it.
struct Explanation
{
    enum class Kind {
        Unchanged,
        /// By these presses, which did what the rule says.
        Presses,
        /// By the press that was asked for, which did something else.
        Surprise,
        /// By presses that are not certain, so that nothing can be learned from them.
        MovedOn,
        OtherPuzzle,
    };

    Kind kind;
    std::vector<Press> presses;
};

/// `answer` is that to the learner's puzzle, from which `asked` was to be pressed next.
Explanation explain(const RuleLearner &learner, const Answer &answer, std::optional<Press> asked,
                    const Board &lights);

} // namespace lightsout
