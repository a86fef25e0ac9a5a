#include "core/session/solution_tracker.h"

#include <utility>

namespace lightsout {

SolutionTracker::SolutionTracker(const Document &document, const SharedSolverCache &solvers)
    : m_document(document)
    , m_positionRunner(solvers)
    , m_parRunner(solvers)
{
    // A short search still gives the par of a game that was won at once, or resumed as won.
    m_searchAfterWin.setInterval(std::chrono::milliseconds(500));
    m_searchAfterWin.setSingleShot(true);
    connect(&m_searchAfterWin, &QTimer::timeout, this, [this] {
        if (m_document.game().isWon() && m_answer)
            stop();
        else if (m_document.game().isWon())
            m_searchAfterWin.start();
    });
    connect(&m_positionRunner, &ExactRunner::answered, this, &SolutionTracker::accept);
    connect(&m_parRunner, &ExactRunner::answered, this, [this](const Answer &answer) {
        if (answer.minimal) {
            m_par = answer.length();
            emit changed();
        }
    });
}

void SolutionTracker::startOver()
{
    m_searchAfterWin.start();
    m_answer.reset();
    m_pressed = m_document.game().pressed();
    m_position = m_document.game().remainingPuzzle();
    m_stage = SearchStage::NotBegun;
    m_firstFinding.reset();
    m_par.reset();
    m_parRunner.stop();
    m_parIsSought = false;
    search();
}

void SolutionTracker::followMoves()
{
    m_searchAfterWin.start();
    if (m_document.game().rules().isOrdered()) {
        followOrderedMoves();
        return;
    }
    // No press can change that a board is impossible, or its witness.
    if (m_answer && m_answer->isImpossible())
        return;
    if (m_answer && m_answer->undecided)
        m_answer.reset();
    const Board before = std::exchange(m_pressed, m_document.game().pressed());
    if (m_answer) {
        Finding current{*m_answer, before};
        const bool followed = bringUpToDate(current);
        m_answer = current.answer;
        if (followed && m_stage != SearchStage::NotBegun)
            return;
    }
    if (std::optional<Finding> first = m_firstFinding; first && bringUpToDate(*first)) {
        m_positionRunner.stop();
        m_answer = first->answer;
        m_stage = SearchStage::Over;
        return;
    }
    m_stage = SearchStage::NotBegun;
    search();
}

/// An order holds only while the player follows it, and a press may lead into a dead end.
void SolutionTracker::followOrderedMoves()
{
    const Puzzle now = m_document.game().remainingPuzzle();
    Game followed(std::exchange(m_position, now));
    m_pressed = m_document.game().pressed();
    const std::vector<Press> order = m_answer ? m_answer->order : std::vector<Press>();
    for (const Press press : order) {
        followed.press(press);
        if (followed.remainingPuzzle() != now)
            continue;
        m_answer->setOrder({order.begin() + followed.cursor(), order.end()}, now.rules.size);
        if (m_stage != SearchStage::Over)
            search();
        return;
    }
    m_answer.reset();
    m_stage = SearchStage::NotBegun;
    search();
}

void SolutionTracker::stop()
{
    m_positionRunner.stop();
    m_parRunner.stop();
    m_parIsSought = true;
    m_stage = SearchStage::Over;
    if (!m_answer)
        m_answer = Answer{.undecided = true};
    if (!m_firstFinding && m_answer->solvable && !m_document.game().isAtGoal())
        m_firstFinding = {*m_answer, m_pressed};
    emit changed();
}

/// Adjusts the finding to the board on screen. Returns whether every press made since was part of
/// the finding's solution.
bool SolutionTracker::bringUpToDate(Finding &finding) const
{
    const Game &game = m_document.game();
    const Board made = game.pressed() - std::exchange(finding.pressed, game.pressed());
    // The goal may have been reached by another solution, which would leave a quiet pattern.
    const Board rest = game.isAtGoal() ? game.rules().darkBoard() : finding.answer.presses - made;
    const bool followed =
        game.rules().pressCount(rest) + game.rules().pressCount(made) == finding.answer.length();
    finding.answer.presses = rest;
    finding.answer.minimal = finding.answer.minimal && followed;
    return followed;
}

void SolutionTracker::search()
{
    m_searchedFrom = m_pressed;
    m_searchedFromStart =
        m_pressed.isDark() && m_document.game().lights() == m_document.game().puzzle().initial
        && m_document.game().neededValue() == m_document.game().puzzle().neededAfter(0);
    m_positionRunner.start(m_document.game().remainingPuzzle());
    // A search from the initial board also finds the par. From any other, the par needs its own.
    if (!m_par && !m_searchedFromStart && !std::exchange(m_parIsSought, true))
        m_parRunner.start(m_document.game().puzzle());
}

void SolutionTracker::accept(const Answer &answer, SearchStage stage, double done)
{
    const bool over = stage == SearchStage::Over;
    Finding finding{answer, m_searchedFrom};
    if (over && answer.solvable && !m_firstFinding)
        m_firstFinding = finding;
    if (over && m_searchedFromStart) {
        m_par = answer.minimal ? answer.length() : m_par;
        m_parIsSought = true;
    }

    // A proof for an earlier position holds here only if the player has followed its solution.
    const bool again = answer.solvable && answer.order.empty() && !bringUpToDate(finding) && over
                       && answer.minimal;
    // Among equally short solutions, stay with the one that the player may be following.
    if (m_answer && m_answer->solvable
        && (answer.undecided || m_answer->length() <= finding.answer.length())) {
        m_answer->minimal = finding.answer.minimal;
        finding.answer = *m_answer;
    }
    m_answer = std::move(finding.answer);
    m_searchDone = again ? 0 : done;
    m_stage = again ? SearchStage::Underway : std::max(m_stage, stage);
    if (again)
        search();
    emit changed();
}

} // namespace lightsout
