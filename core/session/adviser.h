#pragma once

#include "core/board/board_marks.h"
#include "core/game/document.h"
#include "core/game/hint_reason.h"
#include "core/game/route.h"
#include "core/run/task_runner.h"
#include "core/session/solution_tracker.h"

#include <optional>

namespace lightsout {

/// What the exact solver knows about the game on screen, and how much of it the player has asked to
/// see. Its answers are never those of an earlier board.
class Adviser : public QObject
{
    Q_OBJECT

public:
    /// Only the last of these counts as help.
    enum class HintStep { Where, Why, Press };

    struct Hint
    {
        HintStep step;
        Press press;
        /// This press included.
        qint64 pressesToGo = 0;
        /// If not 0, going on from here would exceed the allowance. The hint is then to undo this
        /// many moves, and the presses count from there.
        int undoFirst = 0;
        /// Empty where the reasoner does not apply. Such a hint has only its last step.
        std::optional<HintReason> reason{};

        bool showsPress() const { return step == HintStep::Press && undoFirst == 0; }
    };

    explicit Adviser(Document &document);

    /// Catches up with the document. It neither signals nor changes the document: publish() does.
    void follow(Document::Change change);
    /// Marks the game as assisted if help is showing, and emits changed().
    void publish();

    const Game &game() const { return m_document.game(); }
    /// For other work that needs the solver of the rules on screen.
    const SharedSolverCache &solvers() const { return m_solvers; }

    /// From the board on screen. Empty until the solver has first replied.
    const std::optional<Answer> &answer() const { return m_tracker.answer(); }
    /// False while a search for a shorter solution goes on.
    bool isSettled() const { return m_tracker.stage() == SearchStage::Over; }
    /// The answer is the shortest, or the search has run long enough to report once.
    bool isWorthFollowing() const { return m_tracker.stage() != SearchStage::NotBegun; }
    std::optional<double> searchDone() const { return m_tracker.searchDone(); }
    /// A search for an order is under way. It cannot say how far it has come.
    bool isSearchingForOrder() const { return !isSettled() && game().rules().isOrdered(); }
    void stopSearch() { m_tracker.stop(); }
    bool isImpossible() const { return answer() && answer()->isImpossible(); }
    /// The search for an order has ended without one, and without a proof.
    bool isUndecided() const { return answer() && answer()->undecided; }
    bool canHelp() const { return !isImpossible() && !isUndecided() && !game().isAtGoal(); }
    /// A solution is known, and the board is not at its goal.
    bool hasSolution() const { return answer() && !answer()->presses.isDark(); }
    /// Empty until it is proven. The par of a scored game is known from the start.
    std::optional<qint64> par() const;

    /// The hint appears as soon as the answer is worth following, and lasts until the board
    /// changes.
    void requestHint(HintStep step);
    /// The step that asking once more would give.
    HintStep nextHintStep() const;
    void dismissHint();
    const std::optional<Hint> &hint() const { return m_hint; }

    /// In a scored game nothing that shows the whole answer may start before the player agrees.
    bool isGuarded() const;
    void dropGuard();

    /// Whether the annealer's presses and the number that remain may be shown.
    bool isUncovered() const { return m_uncovered || m_overlayShown || isForSolve(); }
    void uncover();

    bool isOverlayShown() const { return m_overlayShown; }
    void setOverlayShown(bool shown);
    /// Puts a solution of the board on screen on the overlay; none stands for the shortest.
    void showSolution(std::optional<Board> presses);
    bool isShowingOwnChoice() const { return m_chosen.has_value(); }
    /// The presses on the overlay; an empty board if it is hidden or there are none.
    Board overlay() const;
    /// The first of them, in an order that can be played.
    std::vector<Press> overlaySequence(std::size_t atMost = SIZE_MAX) const;
    /// Its rings, and their order where that matters.
    BoardMarks overlayMarks() const;

signals:
    void changed();
    void guardDropped();

private:
    /// Solve always shows its answer.
    bool isForSolve() const { return m_document.isSolving() && !m_document.isBlank(); }
    void startOver();
    void followMoves();

    std::optional<Hint> makeHint() const;
    void findRouteIfNeeded();

    Document &m_document;
    SharedSolverCache m_solvers = std::make_shared<SolverCache>();
    SolutionTracker m_tracker{m_document, m_solvers};
    TaskRunner m_routeRunner;

    /// The player's presses as they were when the chosen solution was last brought up to date.
    Board m_pressed;

    std::optional<HintStep> m_hintWanted;
    std::optional<Hint> m_hint;
    /// Where the hint has to start with undos: how many, and from which cursor.
    std::optional<Route> m_wayBack;
    int m_wayBackFrom = 0;
    bool m_guardDropped = false;
    bool m_uncovered = false;
    bool m_overlayShown = false;
    std::optional<Board> m_chosen;
};

} // namespace lightsout
