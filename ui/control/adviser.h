#pragma once

#include "core/game/document.h"
#include "core/run/exact_runner.h"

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
    };

    explicit Adviser(Document &document);

    /// From the board on screen. Empty until the solver has first replied.
    const std::optional<Answer> &answer() const { return m_answer; }
    /// False while a search for a shorter solution goes on.
    bool isSettled() const { return m_settled; }
    bool isImpossible() const { return m_answer && !m_answer->solvable; }
    /// The fewest presses from the initial board, once that is proven.
    std::optional<qint64> par() const { return m_par; }

    /// The hint appears as soon as the answer is settled, and lasts until the board changes.
    void requestHint(HintKind kind);
    std::optional<Hint> hint() const;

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

private:
    void startOver();
    void followMoves();
    void accept(Answer answer, bool settled);
    void publish();

    Document &m_document;
    ExactRunner m_positionRunner;
    ExactRunner m_parRunner;

    std::optional<Answer> m_answer;
    bool m_settled = false;
    std::optional<qint64> m_par;
    /// The player's presses as they were when the solutions here were last brought up to date.
    Board m_pressed;

    std::optional<HintKind> m_hintWanted;
    bool m_uncovered = false;
    bool m_overlayShown = false;
    std::optional<Board> m_chosen;
};

} // namespace lightsout
