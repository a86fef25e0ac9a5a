#include "core/session/adviser.h"

#include <utility>

namespace lightsout {

Adviser::Adviser(Document &document) : m_document(document)
{
    connect(&m_tracker, &SolutionTracker::changed, this, &Adviser::publish);
    startOver();
}

void Adviser::follow(Document::Change change)
{
    // A hint to undo stays, and counts down, as the player follows it.
    if (!m_wayBack || change != Document::Change::Position || game().cursor() >= m_wayBackFrom)
        m_hintWanted.reset();

    m_hint.reset();
    m_wayBack.reset();
    m_routeRunner.stop();
    if (change == Document::Change::Game)
        startOver();
    else
        followMoves();
}

std::optional<qint64> Adviser::par() const
{
    const Game &game = m_document.game();
    return game.isScored() ? game.origin().par : m_tracker.par();
}

void Adviser::requestHint(HintStep step)
{
    m_hintWanted = step;
    m_chosen.reset();
    publish();
}

Adviser::HintStep Adviser::nextHintStep() const
{
    if (!Reasoner::appliesTo(game().puzzle()))
        return HintStep::Press;
    if (!m_hintWanted || m_wayBack)
        return HintStep::Where;
    return m_hintWanted == HintStep::Where ? HintStep::Why : HintStep::Press;
}

void Adviser::dismissHint()
{
    m_hintWanted.reset();
    m_wayBack.reset();
    m_routeRunner.stop();
    publish();
}

std::optional<Adviser::Hint> Adviser::makeHint() const
{
    if (!m_hintWanted || !isWorthFollowing() || !answer()->solvable || answer()->presses.isDark())
        return std::nullopt;
    if (m_wayBack)
        return Hint{*m_hintWanted, {}, m_wayBack->presses.total(), m_wayBack->undos};
    if (!game().allows(answer()->presses))
        return std::nullopt;
    if (!Reasoner::appliesTo(game().puzzle()))
        return Hint{HintStep::Press, answer()->sequence(1).front(), answer()->length()};
    const HintReason reason =
        reasonForHint(game(), answer()->presses, m_solvers->solverFor(game().rules(), {}));
    return Hint{*m_hintWanted, reason.press, answer()->length(), 0, reason};
}

bool Adviser::isGuarded() const
{
    const Game &game = m_document.game();
    return game.isScored() && !m_guardDropped && !game.isPassed();
}

void Adviser::dropGuard()
{
    m_guardDropped = true;
    m_document.markRevealed();
    emit guardDropped();
    publish();
}

void Adviser::uncover()
{
    m_uncovered = true;
    publish();
}

void Adviser::setOverlayShown(bool shown)
{
    m_overlayShown = shown;
    m_chosen.reset();
    publish();
}

void Adviser::showSolution(std::optional<Board> presses)
{
    m_overlayShown = true;
    m_hintWanted.reset();
    m_chosen = std::move(presses);
    publish();
}

Board Adviser::overlay() const
{
    if (!m_overlayShown)
        return {};
    return m_chosen.value_or(answer() ? answer()->presses : Board());
}

std::vector<Press> Adviser::overlaySequence(std::size_t atMost) const
{
    const bool ordered = m_overlayShown && !m_chosen && answer();
    return ordered
               ? answer()->sequence(atMost)
               : Answer{.presses = overlay(), .bothWays = game().rules().bothWays}.sequence(atMost);
}

BoardMarks Adviser::overlayMarks() const
{
    return {.presses = overlay(),
            .order = game().rules().isOrdered() ? stepsOf(overlaySequence()) : std::vector<Step>()};
}

void Adviser::startOver()
{
    m_tracker.startOver();
    m_pressed = m_document.game().pressed();
    m_chosen.reset();
    m_guardDropped = false;
    m_uncovered = m_document.isStudying();
    m_overlayShown = m_overlayShown && isForSolve();
}

void Adviser::followMoves()
{
    const Game &game = m_document.game();
    const Board made = game.pressed() - m_pressed;
    m_pressed = game.pressed();
    if (game.isAtGoal())
        m_chosen.reset();
    else if (m_chosen)
        *m_chosen -= made;
    m_tracker.followMoves();
}

void Adviser::findRouteIfNeeded()
{
    const Game &game = m_document.game();
    if (!m_hintWanted || !isWorthFollowing() || !answer()->solvable || game.isAtGoal() || hint())
        return;
    m_routeRunner.start(
        [game, solvers = m_solvers](const StopCheck &stop) {
            return findRoute(game, solvers->solverFor(game.rules(), stop), stop);
        },
        [this](const Route &route) {
            if (route.undos == 0) {
                m_tracker.prefer(route.presses);
            } else {
                m_wayBack = route;
                m_wayBackFrom = m_document.game().cursor();
            }
            publish();
        });
}

void Adviser::publish()
{
    m_hint = makeHint();
    findRouteIfNeeded();
    if (!m_document.game().isAtGoal() && (isUncovered() || (m_hint && m_hint->showsPress())))
        m_document.markAssisted();
    emit changed();
}

} // namespace lightsout
