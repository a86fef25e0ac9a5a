#pragma once

#include "core/game/game.h"

#include <QObject>
#include <QString>

#include <deque>
#include <functional>
#include <map>

namespace lightsout {

/// Defined by the window. The document only keeps it with its game, so that it follows Undo.
struct Screenshot;
using SharedScreenshot = std::shared_ptr<const Screenshot>;

/// The game on screen, and the one place where it changes.
///
/// Play and Solve each have a game with a history of its own, and the mode says which is on screen.
/// Undo takes back moves; when there are none left it brings back the game that this one replaced.
class Document : public QObject
{
    Q_OBJECT

public:
    enum class Mode { Play, Solve };
    enum class Change {
        /// The same game after an undo, a redo or a change of its allowance.
        Position,
        /// A new move, neither redone nor loaded.
        Move,
        FirstMove,
        /// Another game, which may be that of the other mode.
        Game,
    };
    /// A drag edits many lights, and is undone as one.
    enum class EditStep { New, Continued };

    /// `update` is called after every Change and before its signal, so that whoever hears the
    /// signal finds the rest of the session up to date.
    explicit Document(
        Game game, std::function<void(Change)> update = [](Change) {},
        std::optional<Game> inSolve = {});

    const Game &game() const { return m_current.game; }

    bool isSolving() const { return m_mode == Mode::Solve; }
    /// Puts the game of that mode on screen, as it was left.
    void setMode(Mode mode);
    const Game &gameIn(Mode mode) const
    {
        return mode == m_mode ? game() : m_otherMode.current.game;
    }
    /// Solve is on screen, and has no puzzle.
    bool isBlank() const { return isSolving() && game().origin().kind != Origin::Kind::Edited; }
    /// Switches to the other mode and takes the board along, unless that mode has it already.
    void carryOver();

    /// Does nothing once the game is won, so that a double click cannot spoil the win.
    void press(Cell button) { pressAll({&button, 1}); }
    /// Several moves, with one signal. It stops at a win, a refusal, and the limit on moves.
    /// Returns whether any move was made.
    bool pressAll(std::span<const Cell> buttons);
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

    void togglePencilMark(Cell button);
    void clearPencilMarks();

    /// The allowance of every game that is not scored, from now on.
    void setFreeAllowance(std::optional<int> allowance);

    /// Switches to Play, and replaces the game by an unrelated one, which `path` holds if it is
    /// given.
    void start(Game game, const QString &path = {});
    /// The same in the mode on screen. Solve takes only the position.
    void open(const Game &game, const QString &path = {});
    /// Switches to Solve, with this puzzle or with none.
    void setUp(std::optional<Puzzle> puzzle, SharedScreenshot screenshot = {});
    void restart();
    /// Replaces the game by a new one on this puzzle, unless it is what is on screen already.
    /// It keeps its screenshot, unless another is given.
    void edit(Puzzle puzzle, EditStep step = EditStep::New, SharedScreenshot screenshot = {});
    /// The picture that the puzzle in Solve was read from; null if there is none.
    const SharedScreenshot &screenshot() const { return m_current.screenshot; }

    bool canUndo() const { return game().cursor() > 0 || !m_earlier.empty(); }
    bool canRedo() const
    {
        return game().cursor() < std::ssize(game().moves()) || !m_later.empty();
    }
    void undo();
    void redo();

    void addTime(std::chrono::milliseconds time);
    void markAssisted() { mark(&Game::isAssisted, &Game::markAssisted); }
    void markRevealed() { mark(&Game::isRevealed, &Game::markRevealed); }
    void markCounted() { mark(&Game::isCounted, &Game::markCounted); }

    /// The saved game that Save writes to; empty if there is none.
    QString path() const { return m_current.path; }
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
    /// The cell is no button, or the order of presses does not allow it now.
    void pressRefused(lightsout::Cell cell);
    void changed(lightsout::Document::Change change);
    /// After changed(), for a new move.
    void pressed();
    /// Something other than the lights or the time has changed in the game.
    void annotated();

    void timeChanged();
    void saved();

private:
    struct Entry
    {
        Game game;
        QString path;
        /// The cursor at which this game was replaced, and at which Redo replaces it again.
        int replacedAt = 0;
        /// Undo brings back the previous game at this cursor, as it does at 0.
        int enteredAt = 0;
        SharedScreenshot screenshot = nullptr;
        /// It is no edit of the game that it replaced.
        bool isSetUp = false;
    };

    struct History
    {
        Entry current;
        std::deque<Entry> earlier;
        std::deque<Entry> later;
    };

    void mark(bool (Game::*isSet)() const, void (Game::*set)());
    void announce(Change change);
    void replace(Entry entry);
    void announceNewGame();
    void swapIn(std::deque<Entry> &from, std::deque<Entry> &to);

    std::function<void(Change)> m_update;
    Entry m_current;
    /// The nearest game is at the back of both.
    std::deque<Entry> m_earlier;
    std::deque<Entry> m_later;
    /// What each file held when it was last opened or saved.
    std::map<QString, Game> m_onDisk;
    Mode m_mode = Mode::Play;
    History m_otherMode;
    std::optional<int> m_freeAllowance;
};

} // namespace lightsout
