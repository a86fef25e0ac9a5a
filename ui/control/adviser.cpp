#include "ui/control/adviser.h"

#include <utility>

namespace lightsout {

Adviser::Adviser(Document &document) : m_document(document)
{
    connect(&m_positionRunner, &ExactRunner::answered, this, &Adviser::accept);
    connect(&m_parRunner, &ExactRunner::answered, this, [this](const Answer &answer) {
        if (answer.minimal) {
            m_par = answer.presses.total();
            publish();
        }
    });
    connect(&document, &Document::changed, this, [this](Document::Change change) {
        // A hint to undo counts down as the player follows it.
        const bool backingUp = m_wayBack && change == Document::Change::Position
                               && m_document.game().cursor() < m_wayBackFrom;
        if (!backingUp)
            m_hintWanted.reset();
        m_wayBack.reset();
        m_routeRunner.stop();
        if (change == Document::Change::Game)
            startOver();
        else
            followMoves();
        publish();
    });
    connect(&document, &Document::modeChanged, this, [this] {
        m_hintWanted.reset();
        if (m_document.isEditing() && !m_document.game().isWon())
            m_document.markAssisted();
        publish();
    });
    startOver();
}

void Adviser::requestHint(HintKind kind)
{
    m_hintWanted = kind;
    m_chosen.reset();
    publish();
}

std::optional<Adviser::Hint> Adviser::hint() const
{
    if (!m_hintWanted || !isWorthFollowing() || !m_answer->solvable || m_answer->presses.isDark())
        return std::nullopt;
    if (m_wayBack)
        return Hint{*m_hintWanted, {}, m_wayBack->presses.total(), m_wayBack->undos};
    if (!m_document.game().allows(m_answer->presses))
        return std::nullopt;
    return Hint{*m_hintWanted, *m_answer->presses.firstLit(), m_answer->presses.total()};
}

bool Adviser::isGuarded() const
{
    const Game &game = m_document.game();
    return game.isScored() && !m_guardDropped && !game.isPassed() && !m_document.isEditing();
}

void Adviser::dropGuard()
{
    m_guardDropped = true;
    m_document.markAssisted();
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
    return m_chosen.value_or(m_answer ? m_answer->presses : Board());
}

void Adviser::startOver()
{
    const Game &game = m_document.game();
    m_answer.reset();
    m_stage = SearchStage::NotBegun;
    m_par.reset();
    m_pressed = game.pressed();
    m_chosen.reset();
    m_guardDropped = false;
    m_uncovered = false;
    m_overlayShown = m_overlayShown && m_document.isEditing();
    m_positionRunner.start(game.remainingPuzzle());
    m_parRunner.stop();
    m_parIsSought = false;
    searchForPar();
}

/// Until the first move, the search from the board on screen is that for the par too.
void Adviser::searchForPar()
{
    if (!m_par && !m_document.game().pressed().isDark() && !std::exchange(m_parIsSought, true))
        m_parRunner.start(m_document.game().puzzle());
}

void Adviser::stopSearch()
{
    m_positionRunner.stop();
    m_parRunner.stop();
    m_parIsSought = true;
    m_stage = SearchStage::Over;
    publish();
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
    if (isImpossible())
        return; // No press can change that, or the witness.
    searchForPar();

    if (m_answer) {
        // The goal may have been reached by another solution, which would leave a quiet pattern.
        const Board rest = game.isAtGoal() ? game.rules().darkBoard() : m_answer->presses - made;
        const bool followed = rest.total() + made.total() == m_answer->presses.total();
        m_answer->presses = rest;
        m_answer->minimal = m_answer->minimal && followed;
        m_stage = followed ? m_stage : SearchStage::NotBegun;
    }
    if (!isSettled())
        m_positionRunner.start(game.remainingPuzzle());
}

void Adviser::accept(Answer answer, SearchStage stage, double done)
{
    if (answer.minimal && m_document.game().pressed().isDark())
        m_par = answer.presses.total();
    m_searchDone = done;
    // A search that was in vain once would be so again.
    m_parIsSought =
        m_parIsSought
        || (stage == SearchStage::Over && !answer.minimal && m_document.game().pressed().isDark());
    // Among equally short solutions, stay with the one that the player may be following.
    if (m_answer && m_answer->presses.total() <= answer.presses.total())
        answer.presses = m_answer->presses;
    m_answer = std::move(answer);
    m_stage = std::max(m_stage, stage);
    publish();
}

void Adviser::findRouteIfNeeded()
{
    const Game &game = m_document.game();
    if (!m_hintWanted || !isWorthFollowing() || !m_answer->solvable || game.isAtGoal() || hint())
        return;
    m_routeRunner.start([game](const StopCheck &stop) { return findRoute(game, stop); },
                        [this](const Route &route) {
                            if (route.undos == 0) {
                                m_answer->presses = route.presses;
                            } else {
                                m_wayBack = route;
                                m_wayBackFrom = m_document.game().cursor();
                            }
                            publish();
                        });
}

void Adviser::publish()
{
    findRouteIfNeeded();
    if (!m_document.isEditing() && !m_document.game().isAtGoal() && (isUncovered() || hint()))
        m_document.markAssisted();
    emit changed();
}

} // namespace lightsout
