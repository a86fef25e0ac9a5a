#pragma once

#include "core/game/history.h"

#include <QObject>

#include <functional>
#include <map>
#include <span>

namespace lightsout {

/// The game on screen, and the one place where it changes.
///
/// Play and Solve each have a history, and a third is for the boards of Watch and Learn. The
/// document follows one of them, and everything that shows the game on screen follows the document.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Change {
        /// The same game after an undo, a redo or a change of its allowance.
        Position,
        /// A new move, neither redone nor loaded.
        Move,
        FirstMove,
        /// Another game, which may be that of the other history.
        Game,
    };
    /// A drag edits many lights, and is undone as one.
    enum class EditStep { New, Continued };

    /// `update` is called after every Change and before its signal, so that whoever hears the
    /// signal finds the rest of the session up to date.
    explicit Document(
        Game game, std::function<void(Change)> update = [](Change) {},
        std::optional<Game> inSolve = {});

    const History &playHistory() const { return m_play; }
    const History &solveHistory() const { return m_solve; }
    const History &followed() const { return *m_followed; }
    /// Puts the game of one of those two on screen, as it was left.
    void follow(const History &history);
    bool isSolving() const { return m_followed == &m_solve; }
    /// It follows Solve, and that has no puzzle.
    bool isBlank() const { return !m_followed->game(); }
    /// While the document is blank, that is the game in Play, which no page shows then.
    const Game &game() const { return isBlank() ? *m_play.game() : *m_followed->game(); }
    /// Puts a board of Watch's or Learn's own on screen. It is neither stored nor scored.
    void study(const Puzzle &puzzle);
    bool isStudying() const { return m_followed == &m_study; }
    /// The history that is followed, or that was before the study.
    const History &playersHistory() const { return *m_players; }
    /// Follows the other history and takes the board along, unless that history has it already.
    void carryOver();

    /// Does nothing once the game is won, so that a double click cannot spoil the win.
    void press(Press move) { pressAll({&move, 1}); }
    void press(Cell button) { press(Press(button)); }
    /// Several moves, with one signal. It stops at a win, a refusal, and the limit on moves.
    /// Returns whether any move was made.
    bool pressAll(std::span<const Press> moves);
    /// Undoes or redoes moves until this many are in force.
    void goTo(int cursor);

    /// Not after a win under an allowance, where it would turn a failed game into a pass.
    bool canRemoveRepeats() const
    {
        return game().repeats() > 0 && !(game().allowance() && game().isWon());
    }
    /// Leaves only the moves that nothing cancels. That counts as an undo, and under an allowance
    /// as help.
    void removeRepeats();

    /// From no mark through each number of presses to "never", and round again.
    void cyclePencilMark(Cell button);
    void addPencilPress(Press press);
    void toggleNever(Cell button);
    void clearPencilMarks() { setPencil(PencilMarks::none(game().rules())); }
    void pressPencilMarks();
    /// The board then shows the marked presses as made, and a click only marks one.
    bool isPencilling() const { return m_isPencilling; }
    void setPencilling(bool pencilling);

    /// The allowance of every game that is not scored, from now on.
    void setFreeAllowance(std::optional<int> allowance);

    /// Follows Play, and replaces the game by an unrelated one, which `path` holds if it is
    /// given. A game with evidence is no puzzle to play yet, and goes to Solve.
    void start(Game game, const QString &path = {});
    /// The same in the history that is followed. Solve takes only the position.
    void open(const Game &game, const QString &path = {});
    /// Follows Solve, with this puzzle or with none.
    void setUp(std::optional<Game> game, SharedAttachment attachment = {},
               const QString &path = {});
    void restart();
    /// Replaces the game by a changed one, which Undo takes back together with its moves. It keeps
    /// its attachment, unless another is given.
    void edit(Game edited, EditStep step = EditStep::New, SharedAttachment attachment = {});
    const SharedAttachment &attachment() const { return followed().current().attachment; }

    bool canUndo() const { return followed().canUndo(); }
    bool canRedo() const { return followed().canRedo(); }
    void undo();
    void redo();

    void addTime(std::chrono::milliseconds time);
    void markAssisted() { mark(&Game::isAssisted, &Game::markAssisted); }
    void markRevealed() { mark(&Game::isRevealed, &Game::markRevealed); }
    void markCounted() { mark(&Game::isCounted, &Game::markCounted); }

    /// The saved game that Save writes to; empty if there is none.
    QString path() const { return followed().current().path; }
    /// What that file held when it was last opened or saved.
    const Game &lastSaved() const { return m_onDisk.at(path()); }
    /// Whether there is such a file, and the play has moved on from what it holds.
    bool isModified() const;
    void markSaved(const QString &path);

signals:
    /// The last moment at which game() is the game as it was.
    void aboutToChange();
    void aboutToRestart();
    /// Solve is about to get a puzzle that is no edit of the one that it has.
    void aboutToSetUp();
    /// A press was refused, since the game has Game::maxMoves already.
    void moveLimitReached();
    /// The cell is no button, or the rules do not allow that press now.
    void pressRefused(lightsout::Press press);
    /// Before changed(), for Change::Game: the moment to bring the page that suits the new game
    /// into sight, before any widget redraws.
    void replaced();
    void changed(lightsout::Document::Change change);
    /// After changed(), for a new move.
    void pressed();
    /// Something other than the lights or the time has changed in the game.
    void annotated();

    void timeChanged();
    void saved();

private:
    Game &changeableGame();
    void mark(bool (Game::*isSet)() const, void (Game::*set)());
    void setPencil(const PencilMarks &marks);
    void announce(Change change);
    void replace(History::Entry entry);
    void announceNewGame();

    std::function<void(Change)> m_update;
    History m_play;
    History m_solve;
    History m_study{std::nullopt};
    History *m_followed = &m_play;
    const History *m_players = &m_play;
    /// What each file held when it was last opened or saved.
    std::map<QString, Game> m_onDisk;
    std::optional<int> m_freeAllowance;
    bool m_isPencilling = false;
};

} // namespace lightsout
