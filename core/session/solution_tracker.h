#pragma once

#include "core/game/document.h"
#include "core/run/exact_runner.h"

#include <QTimer>

#include <optional>

namespace lightsout {

/// Keeps the exact solver's answer true to the board on screen, with as little searching as it can.
///
/// A solution minus the presses made since is still a solution, so the answer is updated at once. A
/// search goes on while the player follows its best so far, and a new one starts only where there
/// could be a shorter solution.
class SolutionTracker : public QObject
{
    Q_OBJECT

public:
    SolutionTracker(const Document &document, const SharedSolverCache &solvers);

    /// For a new game, and for a new position in the same one. Neither emits changed().
    void startOver();
    void followMoves();
    /// Settles for the best so far.
    void stop();

    /// Empty until the solver has first replied.
    const std::optional<Answer> &answer() const { return m_answer; }
    /// Replaces the answer's solution by another of the same length.
    void prefer(const Board &presses) { m_answer->presses = presses; }
    SearchStage stage() const { return m_stage; }
    /// How far a long search has come, from 0 to 1.
    std::optional<double> searchDone() const
    {
        return m_stage == SearchStage::Underway && m_searchDone > 0 ? std::optional(m_searchDone)
                                                                    : std::nullopt;
    }
    /// The fewest presses from the initial board, once that is proven.
    std::optional<qint64> par() const { return m_par; }

signals:
    void changed();

private:
    /// An answer for the position that these presses lead to.
    struct Finding
    {
        Answer answer;
        Board pressed;
    };

    void followOrderedMoves();
    bool bringUpToDate(Finding &finding) const;
    void search();
    void accept(const Answer &answer, SearchStage stage, double done);

    const Document &m_document;
    ExactRunner m_positionRunner;
    ExactRunner m_parRunner;
    QTimer m_searchAfterWin;

    std::optional<Answer> m_answer;
    Board m_pressed;
    SearchStage m_stage = SearchStage::NotBegun;
    double m_searchDone = 0;
    /// The presses at which the running search began.
    Board m_searchedFrom;
    bool m_searchedFromStart = false;
    /// For ordered presses: the position that the answer is for.
    Puzzle m_position;
    /// The result of the game's first search. It is used again after an undo.
    std::optional<Finding> m_firstFinding;
    std::optional<qint64> m_par;
    bool m_parIsSought = false;
};

} // namespace lightsout
