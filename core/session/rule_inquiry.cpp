#include "core/session/rule_inquiry.h"

namespace lightsout {

namespace {

/// Whoever tries a button does not know the pattern. A wiring was entered button by button.
void doubtPatternIn(Evidence &evidence)
{
    if (!std::holds_alternative<Wiring>(evidence.firstRule.reach))
        evidence.isRuleTold = false;
}

} // namespace

RuleInquiry::RuleInquiry(Document &document, Workbench &workbench)
    : m_document(document)
    , m_workbench(workbench)
{
    connect(&workbench, &Workbench::aboutToLeaveStep, this, &RuleInquiry::endTrial);
    connect(&document, &Document::aboutToSetUp, this, [this] { m_tried.reset(); });
}

void RuleInquiry::follow()
{
    if (!m_document.isSolving())
        return;
    // A trial with marks goes on after Undo or a restart. An edit may take its button away.
    if (hasMarks())
        m_tried = m_document.game().evidence()->observations.back().press;
    else if (m_tried && !m_document.game().rules().canBeButton(m_tried->button))
        m_tried.reset();
}

void RuleInquiry::tell(const Puzzle &puzzle)
{
    m_tried.reset();
    Evidence evidence = m_workbench.evidenceUnder(puzzle.rules);
    evidence.isRuleTold = true;
    evidence.isGoalTold = evidence.isGoalTold || puzzle.goal != m_workbench.puzzle().goal;
    evidence.observations.clear();
    evidence.uncheckedPresses.clear();
    m_workbench.commit(puzzle, evidence);
}

Rules RuleInquiry::knownWiring() const
{
    const Rules &rules = m_document.game().rules();
    SeenWires known;
    for (const Cell button : rules.possibleButtons()) {
        if (m_workbench.learner().isKnown(button) || m_document.game().design().isLock())
            known[button] = rules.wiresOf(button);
    }
    return freeRule(rules, known);
}

void RuleInquiry::doubtPattern()
{
    Evidence evidence = m_workbench.evidence();
    doubtPatternIn(evidence);
    m_workbench.commit(m_workbench.puzzle(), evidence);
}

bool RuleInquiry::hasMarks() const
{
    const std::optional<Evidence> &evidence = m_document.game().evidence();
    return evidence && evidence->isTrialOpen;
}

Board RuleInquiry::markedChange() const
{
    return hasMarks() ? m_workbench.evidence().observations.back().change()
                      : m_document.game().rules().darkBoard();
}

void RuleInquiry::beginTrial(Press press)
{
    endTrial();
    m_stepBefore = m_workbench.step();
    m_workbench.setStep(Workbench::Step::Rule);
    m_tried = press;
    emit changed();
}

void RuleInquiry::markChange(Cell light, int steps)
{
    Puzzle position = m_workbench.puzzle();
    Evidence evidence = m_workbench.evidence();
    doubtPatternIn(evidence);
    if (!hasMarks())
        evidence.observations.push_back({*m_tried, position.initial, position.initial});
    evidence.observations.back().after.add(light, steps);
    position.initial.add(light, steps);
    evidence.isTrialOpen = !evidence.observations.back().change().isDark();
    if (!evidence.isTrialOpen)
        evidence.observations.pop_back();

    // A click leads to the next look, so the looks keep their order until the trial ends.
    const bool isOrderTold = std::exchange(evidence.isOrderTold, true);
    const RuleLearner learner(position, evidence);
    evidence = learner.evidence();
    evidence.isOrderTold = isOrderTold;
    m_document.edit(Game::inSolve(learner.puzzle(), evidence));
}

void RuleInquiry::finishTrial()
{
    // Where ends stop, a press that changes nothing is stuck, and does not show its rule.
    if (!hasMarks() && !m_document.game().rules().endsStop) {
        const Puzzle position = m_workbench.puzzle();
        Evidence evidence = m_workbench.evidence();
        doubtPatternIn(evidence);
        evidence.observations.push_back({*m_tried, position.initial, position.initial});
        m_workbench.commit(position, evidence);
    }
    endTrial();
    m_workbench.setStep(m_stepBefore);
}

void RuleInquiry::endTrial()
{
    if (!std::exchange(m_tried, {}))
        return;
    Evidence evidence = m_workbench.evidence();
    evidence.isTrialOpen = false;
    m_workbench.commit(m_workbench.puzzle(), evidence, Document::EditStep::Continued);
    emit changed();
}

void RuleInquiry::reportPress(Press press, const Board &answer)
{
    const Cell button = press.button;
    const RuleLearner &learner = m_workbench.learner();
    Game game(m_workbench.puzzle());
    if (markAt(answer, button) > 0 || (learner.isKnown(button) && learner.isOrderKnown())) {
        m_document.press(press);
    } else if (!game.rules().isButton(button) || game.rules().hasDialRules()) {
        beginTrial(press);
    } else if (game.press(button)) {
        // Nobody has compared this press with the guess, so it is no observation.
        Evidence evidence = m_workbench.evidence();
        evidence.uncheckedPresses.push_back(button);
        m_workbench.commit(game.remainingPuzzle(), evidence);
    } else {
        emit m_document.pressRefused(button);
    }
}

void RuleInquiry::believe(const Observation &right)
{
    Evidence evidence = m_workbench.evidence();
    std::erase_if(evidence.observations, [&](const Observation &other) {
        return other.press.button == right.press.button && other.change() != right.change();
    });
    m_workbench.commit(m_workbench.puzzle(), evidence);
}

} // namespace lightsout
