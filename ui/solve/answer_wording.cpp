#include "ui/solve/answer_wording.h"

#include "core/picture/screenshot.h"
#include "core/text/colour_names.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/solve/picture_advice.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct AnswerWording
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::AnswerWording)
};

QString solvableNote(const Adviser &adviser, const RuleLearner &learner)
{
    const Answer &answer = *adviser.answer();
    QStringList sentences;
    if (adviser.game().rules().isOrdered() && answer.length() != 1)
        sentences << AnswerWording::tr("In this order.");
    if (!learner.isSureOf(answer.presses))
        return sentences.join(u' ');
    if (!adviser.game().rules().isOrdered() && answer.length() != 1)
        sentences << AnswerWording::tr("In any order.");
    if (!learner.isAllKnown())
        sentences << AnswerWording::tr(
            "It uses only known buttons. Others may give a shorter one.");
    else if (answer.minimal)
        sentences << AnswerWording::tr("Nothing shorter exists.");
    else if (adviser.isSettled())
        sentences << AnswerWording::tr("It is the shortest that was found.");
    else
        sentences << AnswerWording::tr("Looking for a shorter answer…");
    return sentences.join(u' ');
}

QString impossibleNote(const Adviser &adviser)
{
    if (adviser.answer()->witness.isDark())
        return noOrderText(*adviser.answer());
    return AnswerWording::tr("No presses lead from these lights to the goal.");
}

bool hasUnwiredButtons(const RuleLearner &learner)
{
    const Rules &rules = learner.puzzle().rules;
    return !learner.isRuleKnown() && std::ranges::any_of(rules.possibleButtons(), [&](Cell button) {
        return !learner.isKnown(button) && !rules.isButton(button);
    });
}

QString patternName(const Rules &rules)
{
    if (!rules.shapeInfo().isRectangle() || rules.size.height == 1) {
        if (rules.reach == Reach(Pattern::plus()))
            return AnswerWording::tr("a light and its neighbours");
    }
    const QString name = reachName(rules.reach);
    return rules.wrap && !rules.isRing() ? AnswerWording::tr("%1, wrapped").arg(name) : name;
}

QString guessName(const RuleLearner &learner)
{
    const Rules &rules = learner.puzzle().rules;
    if (learner.basis() == RuleLearner::Basis::Symmetric)
        return AnswerWording::tr("buttons in like places do the same");
    if (!std::holds_alternative<Wiring>(rules.reach) && learner.basis() != RuleLearner::Basis::Mask)
        return patternName(rules);
    return learner.basis() == RuleLearner::Basis::Remembered
               ? AnswerWording::tr("the wiring from before")
               : AnswerWording::tr("each button does the same around itself");
}

/// "grey → pink → green → grey".
QString orderOfLooks(const RuleLearner &learner)
{
    const QStringList names =
        colourNames(learner.evidence().looks).mid(0, learner.puzzle().rules.states);
    return (names + names.mid(0, 1)).join(" → ");
}

} // namespace

QString goalSentence(const Document &document)
{
    const Puzzle &puzzle = document.game().puzzle();
    if (puzzle.goal.isPatterned(puzzle.rules))
        return AnswerWording::tr("Goal: the pattern in step 1.");
    const std::optional<PictureReading> reading = shownReading(document);
    return AnswerWording::tr("Goal: %1.")
        .arg(reading ? pictureGoalName(*reading, puzzle) : goalName(puzzle));
}

AnswerState answerState(const Adviser &adviser, const Workbench &workbench)
{
    using enum AnswerState;
    if (!workbench.learner().evidence().isGoalTold)
        return NeedsGoal;
    if (workbench.isSolved())
        return Solved;
    if (workbench.learner().contradiction())
        return Contradiction;
    if (adviser.game().isAtGoal())
        return AtGoal;
    if (!adviser.answer())
        return Searching;
    if (adviser.answer()->solvable)
        return Solvable;
    if (workbench.isAssumed())
        return NeedsMore;
    return adviser.isUndecided() ? Undecided : Impossible;
}

QString answerTitle(const Adviser &adviser, const Workbench &workbench)
{
    switch (answerState(adviser, workbench)) {
    case AnswerState::NeedsGoal:
        return AnswerWording::tr("Which wins?");
    case AnswerState::Contradiction:
        return AnswerWording::tr("Two presses disagree");
    case AnswerState::Searching:
        return AnswerWording::tr("Checking…");
    case AnswerState::AtGoal:
        return AnswerWording::tr("Nothing to press yet");
    case AnswerState::Solved:
        return AnswerWording::tr("Solved");
    case AnswerState::Solvable: {
        const QString presses = lengthText(*adviser.answer(), adviser.game().design());
        if (!workbench.learner().isSureOf(adviser.answer()->presses))
            return AnswerWording::tr("Perhaps %1").arg(presses);
        return adviser.game().cursor() > 0 ? AnswerWording::tr("%1 to go").arg(presses) : presses;
    }
    case AnswerState::NeedsMore:
        return AnswerWording::tr("Not enough is known");
    case AnswerState::Undecided:
        return AnswerWording::tr("No answer found");
    case AnswerState::Impossible:
        return AnswerWording::tr("No answer");
    }
    Q_UNREACHABLE();
}

QString answerNote(const Document &document, const Adviser &adviser, const Workbench &workbench)
{
    switch (answerState(adviser, workbench)) {
    case AnswerState::NeedsGoal:
        return AnswerWording::tr("A picture does not show the goal. Choose it in step 1.");
    case AnswerState::Contradiction:
    case AnswerState::Searching:
        return {};
    case AnswerState::AtGoal:
        return AnswerWording::tr("The board is at its goal. Set its lights in step 1.");
    case AnswerState::Solved:
        return AnswerWording::tr("Your game should now be at its goal too.");
    case AnswerState::Solvable:
        return (goalSentence(document) + u' ' + solvableNote(adviser, workbench.learner()))
            .trimmed();
    case AnswerState::NeedsMore:
        return goalSentence(document) + u' '
               + (hasUnwiredButtons(workbench.learner())
                      ? AnswerWording::tr("The answer depends on what each button changes.")
                      : AnswerWording::tr("What is assumed so far gives no answer."));
    case AnswerState::Undecided:
    case AnswerState::Impossible:
        return goalSentence(document) + u' ' + impossibleNote(adviser);
    }
    Q_UNREACHABLE();
}

QString ruleStatusText(const RuleLearner &learner)
{
    const Rules &rules = learner.puzzle().rules;
    if (learner.isRuleKnown())
        return std::holds_alternative<Wiring>(rules.reach)
                   ? AnswerWording::tr("Every button is known.")
                   : AnswerWording::tr("Rule: %1.").arg(patternName(rules));
    if (learner.puzzle().isLock() && std::holds_alternative<Wiring>(rules.reach)) {
        QStringList unknown;
        for (const Cell plate : rules.possibleButtons()) {
            if (!learner.isKnown(plate))
                unknown << placeText(plate, learner.puzzle());
        }
        return AnswerWording::tr("Not known yet: %1.").arg(unknown.join(", "));
    }
    if (learner.basis() == RuleLearner::Basis::Told || learner.basis() == RuleLearner::Basis::Free)
        return rules.hasLevers() ? AnswerWording::tr("%Ln lever(s) not known yet.", nullptr,
                                                     learner.unknownCount())
                                 : AnswerWording::tr("%Ln button(s) not known yet.", nullptr,
                                                     learner.unknownCount());
    QString guess = AnswerWording::tr("Assumed rule: %1.").arg(guessName(learner));
    if (learner.seenCount() == 0)
        return guess;
    return guess + u' ' + AnswerWording::tr("%Ln press(es) agree.", nullptr, learner.seenCount());
}

QString assumptionsText(const Document &document, const RuleLearner &learner)
{
    QStringList sentences;
    if (!learner.isRuleKnown() && !learner.contradiction())
        sentences << ruleStatusText(learner);
    if (!learner.isOrderKnown())
        sentences << AnswerWording::tr("Assumed order: %1.").arg(orderOfLooks(learner));
    if (!learner.evidence().isBoardSure)
        sentences << AnswerWording::tr("The picture was hard to read: check the lights in step 1.");
    if (!learner.evidence().uncheckedPresses.empty())
        sentences << AnswerWording::tr("The lights here follow the assumed rule.");
    if (const std::optional<PictureReading> reading = shownReading(document);
        reading && reading->grid.isTurned())
        sentences << AnswerWording::tr(
            "A row in these steps is a column in the picture, counted from the right.");
    return sentences.join(u' ');
}

std::optional<Press> pressToCheck(const Workbench &workbench)
{
    const std::optional<Press> next = workbench.nextPress();
    const RuleLearner &learner = workbench.learner();
    return next && (!learner.isKnown(next->button) || !learner.isOrderKnown()) ? next
                                                                               : std::nullopt;
}

Board expectedLights(const Rules &rules, Cell button)
{
    Board lights(rules.size);
    for (const Cell light : rules.lightsOf(button))
        lights.set(light, 1);
    return lights;
}

QString pressText(Press press, const Design &design)
{
    if (design.isLock() || press.direction < 0)
        return AnswerWording::tr("%1.", "a sentence")
            .arg(stepText({press.button, press.direction}, design));
    const QString place = placeText(press.button, design);
    return (design.rules.hasLevers() ? AnswerWording::tr("Pull %1.")
                                     : AnswerWording::tr("Press %1."))
        .arg(design.rules.states > 2 ? timesText(place, 1) : place);
}

QString expectationText(Press press, const RuleLearner &learner)
{
    const int count = int(learner.puzzle().rules.lightsOf(press.button).size());
    if (count == 0)
        return AnswerWording::tr("That shows what it does.");
    if (learner.puzzle().form() != Form::Tiles)
        return AnswerWording::tr("The circled ones should move, and no others.");
    if (learner.isOrderKnown())
        return AnswerWording::tr("The %Ln framed light(s) should change.", nullptr, count);
    return AnswerWording::tr("The %Ln framed light(s) should each go one on: %1.", nullptr, count)
        .arg(orderOfLooks(learner));
}

QString lightsText(const Board &lights, const Design &design)
{
    constexpr std::size_t mostNamed = 12;
    const std::vector<Cell> cells = lights.litCells();
    if (cells.empty() || cells.size() > mostNamed || !design.appearance.hasNames())
        return AnswerWording::tr("%Ln light(s)", nullptr, int(cells.size()));
    QStringList names;
    for (const Cell light : cells)
        names << placeText(light, design);
    return names.join(", ");
}

Board suspectLights(const Document &document, const Workbench &workbench)
{
    const std::optional<Diagnosis> &diagnosis = workbench.diagnosis();
    if (const std::optional<PictureReading> reading = shownReading(document)) {
        const Board misread = diagnosis ? likelyMisread(*reading, *diagnosis) : Board();
        return misread.isDark() ? doubtfulLights(*reading, workbench.puzzle()) : misread;
    }
    if (!diagnosis || workbench.isAssumed())
        return {};
    return diagnosis->repair ? diagnosis->repair->change : diagnosis->suspects;
}

QString suspicionText(const Document &document, const Workbench &workbench)
{
    const int lights = int(suspectLights(document, workbench).litCells().size());
    if (lights > 0 && shownReading(document))
        return AnswerWording::tr("A dashed light may be misread: check it in step 1.");
    if (hasUnwiredButtons(workbench.learner()))
        return {};
    if (lights == 0)
        return AnswerWording::tr("Check the lights and the goal in step 1.");
    const QString otherwise =
        AnswerWording::tr("Correct it in step 1, or check the goal and the rule.");
    if (workbench.diagnosis()->repair)
        return AnswerWording::tr("Changing the %Ln dashed light(s) would make it solvable.",
                                 nullptr, lights)
               + u' ' + otherwise;
    return (lights == 1
                ? AnswerWording::tr("Most likely the dashed light was copied wrong.")
                : AnswerWording::tr("Most likely one of the dashed lights was copied wrong."))
           + u' ' + otherwise;
}

} // namespace lightsout
