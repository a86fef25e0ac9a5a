#include "core/session/workbench.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/board/wiring_edits.h"

namespace lightsout {

Workbench::Workbench(Document &document, const Adviser &adviser)
    : m_document(document)
    , m_adviser(adviser)
{
    connect(&adviser, &Adviser::changed, this, &Workbench::diagnoseIfNeeded);
    connect(&document, &Document::aboutToSetUp, this, [this] {
        m_isNew = true;
        m_beforeHole.clear();
    });
}

void Workbench::follow()
{
    m_learner.reset();
    m_diagnosis.reset();
    m_diagnoser.stop();
    if (m_document.isSolving() && std::exchange(m_isNew, false))
        m_step = firstStep();
    if (const std::optional<Evidence> &known = m_document.game().evidence();
        known && known->isTrialOpen)
        m_step = Step::Rule;
    if (m_step == Step::Rule && m_document.game().rules().lightCount() > maxCells)
        m_step = Step::Board;
}

Workbench::Step Workbench::firstStep() const
{
    if (isSolved())
        return Step::Answer;
    const Evidence known = evidence();
    const bool hasBoard = !awaitsLights() && !m_document.game().isAtGoal() && known.isBoardSure;
    return hasBoard && known.isGoalTold ? Step::Answer : Step::Board;
}

void Workbench::setStep(Step step)
{
    if (step == m_step)
        return;
    emit aboutToLeaveStep();
    m_step = step;
    diagnoseIfNeeded();
    emit changed();
}

void Workbench::setAwaitsFollowing(bool awaits)
{
    if (std::exchange(m_awaitsFollowing, awaits) != awaits)
        emit changed();
}

Puzzle Workbench::puzzle() const
{
    return m_document.isBlank() ? Puzzle::classic(Board({5, 5}))
                                : m_document.game().remainingPuzzle();
}

Evidence Workbench::evidence() const
{
    const Game &game = m_document.game();
    if (m_document.isBlank() || !game.evidence())
        return {puzzle().rules};
    Evidence all = *game.evidence();
    std::set<Cell> seen;
    for (const Observation &observation : all.observations)
        seen.insert(observation.press.button);
    Board lights = game.puzzle().initial;
    for (const Press press : std::span(game.moves()).first(game.cursor())) {
        const Board before = lights;
        game.rules().press(lights, press.button, press.direction);
        if (seen.insert(press.button).second || !all.isOrderTold)
            all.observations.push_back({press, before, lights});
    }
    return all;
}

Evidence Workbench::evidenceUnder(const Rules &rules) const
{
    Evidence kept = evidence();
    const Rules old = puzzle().rules;
    // The observations go, and the rule that they gave stays.
    const bool hasOnlyKnownWires =
        learner().isRuleKnown()
        || std::ranges::all_of(old.buttons(), [this](Cell b) { return learner().isKnown(b); });
    kept.firstRule = rules;
    kept.isRuleTold = hasOnlyKnownWires;
    kept.isOrderTold = learner().isOrderKnown();
    kept.observations.clear();
    kept.isTrialOpen = false;
    kept.uncheckedPresses.clear();
    if (rules.states != old.states) {
        kept.looks.clear();
        kept.isOrderTold = true;
    }
    // A larger board can have no other rules than the classic ones.
    return rules.lightCount() > maxCells ? Evidence{rules} : kept;
}

const RuleLearner &Workbench::learner() const
{
    if (!m_learner)
        m_learner.emplace(puzzle(), evidence());
    return *m_learner;
}

bool Workbench::isAssumed() const
{
    return m_document.isSolving() && !m_document.isBlank() && !learner().isAllKnown();
}

bool Workbench::lacksKnowledge() const
{
    return isAssumed()
           && (!learner().evidence().isGoalTold || learner().contradiction()
               || m_adviser.isImpossible() || m_adviser.isUndecided());
}

bool Workbench::awaitsLights() const
{
    const Game &game = m_document.game();
    return m_document.isSolving() && !m_document.isBlank() && game.cursor() == 0
           && game.lights().isDark() && !isSolved()
           && (!game.evidence() || game.evidence()->isGoalTold);
}

bool Workbench::isSolved() const
{
    const Game &game = m_document.game();
    if (m_document.isBlank() || !game.isAtGoal()
        || (game.evidence() && !game.evidence()->isGoalTold))
        return false;
    if (game.isWon() || !game.evidence() || game.evidence()->observations.empty())
        return game.isWon();
    const Observation &last = game.evidence()->observations.back();
    return last.after == game.lights() && last.after != last.before;
}

std::optional<Press> Workbench::nextPress() const
{
    return m_adviser.answer() ? learner().nextPress(*m_adviser.answer()) : std::nullopt;
}

void Workbench::commit(const Puzzle &position, const Evidence &evidence, Document::EditStep step,
                       const SharedAttachment &attachment)
{
    const RuleLearner derived(position, evidence);
    if (attachment || m_document.isBlank() || derived.puzzle() != puzzle()
        || derived.evidence() != this->evidence())
        m_document.edit(Game::inSolve(derived.puzzle(), derived.evidence()), step, attachment);
}

void Workbench::setUp(const Puzzle &position, const Evidence &evidence,
                      const SharedAttachment &attachment)
{
    const RuleLearner derived(position, evidence);
    m_document.setUp(Game::inSolve(derived.puzzle(), derived.evidence()), attachment);
}

void Workbench::setUpBareBoard(const Puzzle &position)
{
    Evidence known{.firstRule = position.rules,
                   .isRuleTold = position.rules.lightCount() > maxCells};
    if (const Rules picked = puzzle().rules; awaitsLights() && picked.shape == position.rules.shape
                                             && picked.reach == position.rules.reach)
        known = picked == position.rules ? evidence() : evidenceUnder(position.rules);
    setUp(position, known);
}

Game Workbench::nextLevel() const
{
    Puzzle next = puzzle();
    next.initial = next.rules.darkBoard();
    next.darkFirst = false;
    Evidence kept = evidence();
    kept.isOrderTold = learner().isOrderKnown();
    kept.isBoardSure = true;
    kept.isTrialOpen = false;
    kept.uncheckedPresses.clear();
    // A game links the plates of each lock anew, so the old links are only a guess.
    if (next.isLock()) {
        kept.firstRule = next.rules;
        kept.isRuleTold = false;
        kept.observations.clear();
    }
    // What a button does is kept, and the boards on which that was seen are not.
    if (!next.rules.dependsOnValues()) {
        for (Observation &observation : kept.observations)
            observation = {observation.press.button, next.initial, observation.change()};
    }
    const RuleLearner derived(next, kept);
    return Game::inSolve(derived.puzzle(), derived.evidence());
}

void Workbench::change(const std::function<void(Puzzle &)> &edit, Document::EditStep step)
{
    if (!m_document.isSolving())
        m_document.carryOver();
    const Puzzle before = puzzle();
    Puzzle edited = before;
    edit(edited);
    Evidence known = evidence();
    known.isGoalTold = known.isGoalTold || edited.goal != before.goal;
    if (edited.initial != before.initial)
        known.uncheckedPresses.clear();
    commit(edited, known, step);
}

void Workbench::setGoal(const Goal &goal, Document::EditStep step)
{
    if (!m_document.isSolving())
        m_document.carryOver();
    Puzzle edited = puzzle();
    edited.goal = goal;
    Evidence known = evidence();
    known.isGoalTold = true;
    commit(edited, known, step);
}

void Workbench::paint(Layer layer, Cell light, int value, bool continued)
{
    change(
        [=](Puzzle &edited) {
            if (layer == Layer::Goal)
                edited.goal = edited.goal.withLight(light, value);
            else
                edited.initial.set(light, value);
        },
        continued ? Document::EditStep::Continued : Document::EditStep::New);
}

std::optional<Error> Workbench::changeDesign(const Design &design)
{
    if (auto error = checkStoredSize(design, longestSideInWindow))
        return error;
    if (auto error = checkDesign(design))
        return error;
    if (!m_document.isSolving())
        m_document.carryOver();
    const Puzzle before = puzzle();
    if (m_document.isBlank() || design != before.design())
        commit(before.carriedOver(design, before.initial), evidenceUnder(design.rules));
    return std::nullopt;
}

std::optional<Error> Workbench::resize(Size dimensions)
{
    const Design before = puzzle();
    const Rules &old = before.rules;
    if (auto error =
            checkDimensions(old.shape, dimensions, old.isClassic() ? longestSideInWindow : 0))
        return error;
    Design design = resized(before, dimensions);
    Rules &rules = design.rules;
    // A button that is added to a wiring starts without wires, since nobody has shown its rule.
    // A plate at least moves itself.
    if (std::holds_alternative<Wiring>(rules.reach)) {
        int number = 0;
        for (const Cell button : rules.possibleButtons()) {
            const bool isNew = rules.hasLevers()
                                   ? ++number > dimensionsOf(old).height
                                   : rules.shapeInfo().hasSide() || !old.size.contains(button);
            if (isNew && dimensions != dimensionsOf(old))
                setWires(rules, button,
                         before.isLock() ? std::vector{Wire{button}} : std::vector<Wire>());
        }
    }
    return changeDesign(design);
}

std::optional<Error> Workbench::cycleCell(Cell cell)
{
    Design design = m_document.game().design();
    Rules &rules = design.rules;
    const bool wasHole = rules.holes.erase(cell) > 0;
    if (!wasHole)
        m_beforeHole[cell] = m_document.game().lights().at(cell);
    if (rules.locked.erase(cell) > 0) {
        if (rules.shapeInfo().takesHoles())
            rules.holes.insert(cell);
    } else if (!wasHole) {
        rules.locked.insert(cell);
    }
    std::erase_if(rules.uncounted, [&](Cell light) { return !rules.isLight(light); });
    if (design.appearance.hasNames())
        fillInNames(design);
    if (auto error = changeDesign(design))
        return error;
    if (wasHole)
        paint(Layer::Lights, cell, m_beforeHole[cell] % rules.states, true);
    return std::nullopt;
}

void Workbench::diagnoseIfNeeded()
{
    if (!m_document.isSolving() || m_document.isBlank() || m_step != Step::Answer
        || !m_adviser.isImpossible() || m_diagnosis || m_diagnoser.isBusy())
        return;
    m_diagnoser.start(
        [impossible = puzzle(), solvers = m_adviser.solvers()](const StopCheck &stop) {
            return diagnose(solvers->solverFor(impossible.rules, stop), impossible, stop);
        },
        [this](const Diagnosis &found) {
            m_diagnosis = found;
            emit changed();
        });
}

} // namespace lightsout
