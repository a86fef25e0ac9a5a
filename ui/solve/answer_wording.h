#pragma once

#include "core/session/workbench.h"

namespace lightsout {

// What Solve says of its answer, and of what that assumes. The strip and the page share it.

/// What there is to say.
enum class AnswerState {
    NeedsGoal,
    Contradiction,
    Searching,
    AtGoal,
    Solved,
    Solvable,
    /// There is no answer as things stand, but not everything is known.
    NeedsMore,
    Undecided,
    Impossible
};

AnswerState answerState(const Adviser &adviser, const Workbench &workbench);
QString goalSentence(const Document &document);
QString answerTitle(const Adviser &adviser, const Workbench &workbench);
QString answerNote(const Document &document, const Adviser &adviser, const Workbench &workbench);

/// The rule, and how much of it has been seen.
QString ruleStatusText(const RuleLearner &learner);
/// One sentence for each thing that is only assumed. Empty if all is known.
QString assumptionsText(const Document &document, const RuleLearner &learner);

/// The next press, if it is one that the player has to compare with the other game.
std::optional<Press> pressToCheck(const Workbench &workbench);
/// The lights that the rule has this button change, as marks.
Board expectedLights(const Rules &rules, Cell button);
/// "Press row 2, column 3."
QString pressText(Press press, const Design &design);
/// "These 5 lights should change."
QString expectationText(Press press, const RuleLearner &learner);
/// "A, B, D", or "5 lights".
QString lightsText(const Board &lights, const Design &design);

/// The lights that are doubtful in the screenshot, or that stand in the way of an answer.
Board suspectLights(const Document &document, const Workbench &workbench);
/// What to check where there is no answer.
QString suspicionText(const Document &document, const Workbench &workbench);

} // namespace lightsout
