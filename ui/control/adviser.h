#pragma once

#include "core/game/document.h"
#include "core/game/route.h"
#include "core/run/exact_runner.h"
#include "core/run/task_runner.h"

#include <optional>

namespace lightsout {

/// What the exact solver knows about the game on screen, and how much of it the player has asked
/// to see. Nothing that it gives ever belongs to an earlier board.
///
/// A move does not make it forget. A solution less the press just made is a solution still, so
/// the overlay is right at once, and the solver is asked again only if there could be a shorter.
class Adviser : public QObject
{
    Q_OBJECT

public:
    enum class HintKind { Button, Row };

    struct Hint
    {
        HintKind kind;
        Cell button;
        /// This press included.
        qint64 pressesToGo = 0;
        /// If not 0, going on from here would exceed the allowance. The hint is then to undo this
        /// many moves, and the presses count from there.
        int undoFirst = 0;
    };

    explicit Adviser(Document &document);

    /// From the board on screen. Empty until the solver has first replied.
    const std::optional<Answer> &answer() const { return m_answer; }
    /// False while a search for a shorter solution goes on.
    bool isSettled() const { return m_stage == SearchStage::Over; }
    /// How far a long search has come, from 0 to 1.
    std::optional<double> searchDone() const
    {
        return m_stage == SearchStage::Underway ? std::optional(m_searchDone) : std::nullopt;
    }
    /// Settles for the best solution so far.
    void stopSearch();
    /// The answer is the shortest, or the search has had its first chance.
    bool isWorthFollowing() const { return m_stage != SearchStage::NotBegun; }
    bool isImpossible() const { return m_answer && !m_answer->solvable; }
    /// A solution is known, and the board is not at its goal.
    bool hasSolution() const { return m_answer && !m_answer->presses.isDark(); }
    /// The fewest presses from the initial board, once that is proven.
    std::optional<qint64> par() const { return m_par; }

    /// The hint appears as soon as the answer is worth following, and lasts until the board
    /// changes.
    void requestHint(HintKind kind);
    std::optional<Hint> hint() const;

    /// In a scored game nothing that shows the whole answer may start before the player agrees.
    bool isGuarded() const;
    void dropGuard();

    /// Whether the annealer's presses and the number that remain may be shown.
    bool isUncovered() const { return m_uncovered || m_overlayShown || m_document.isEditing(); }
    void uncover();

    bool isOverlayShown() const { return m_overlayShown; }
    void setOverlayShown(bool shown);
    /// Puts a solution of the board on screen on the overlay; none stands for the shortest.
    void showSolution(std::optional<Board> presses);
    bool isShowingOwnChoice() const { return m_chosen.has_value(); }
    /// The presses on the overlay; an empty board if it is hidden or there are none.
    Board overlay() const;

signals:
    void changed();
    void guardDropped();

private:
    void startOver();
    void followMoves();
    void accept(Answer answer, SearchStage stage, double done);
    void searchForPar();
    void findRouteIfNeeded();
    void publish();

    Document &m_document;
    ExactRunner m_positionRunner;
    ExactRunner m_parRunner;
    TaskRunner m_routeRunner;

    std::optional<Answer> m_answer;
    SearchStage m_stage = SearchStage::NotBegun;
    double m_searchDone = 0;
    std::optional<qint64> m_par;
    bool m_parIsSought = false;
    /// The player's presses as they were when the solutions here were last brought up to date.
    Board m_pressed;

    std::optional<HintKind> m_hintWanted;
    /// Where the hint has to start with undos: how many, and from which cursor.
    std::optional<Route> m_wayBack;
    int m_wayBackFrom = 0;
    bool m_guardDropped = false;
    bool m_uncovered = false;
    bool m_overlayShown = false;
    std::optional<Board> m_chosen;
};

} // namespace lightsout
