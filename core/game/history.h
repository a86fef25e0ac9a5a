#pragma once

#include "core/game/game.h"

#include <deque>
#include <memory>

namespace lightsout {

/// Something that is kept with a game so that it follows Undo, such as the picture that its puzzle
/// was read from. A history does not look into it.
struct Attachment
{
    virtual ~Attachment() = default;
};
using SharedAttachment = std::shared_ptr<const Attachment>;

/// A game, the games that it has replaced, and those that Redo can bring back.
///
/// Undo takes back moves, and when there are none left it brings back the game before. In a level
/// or a daily puzzle, it brings back only an earlier try.
class History
{
public:
    struct Entry
    {
        /// Empty while Solve has no puzzle.
        std::optional<Game> game;
        /// The saved game that Save writes to, if there is one.
        QString path;
        SharedAttachment attachment;
        /// It is a new puzzle in Solve, and no edit of the one that it replaced.
        bool isSetUp = false;
        /// Undo brings back the previous game at this cursor, as it does at 0.
        int enteredAt = 0;
        /// The cursor at which this game was replaced, and at which Redo replaces it again.
        int replacedAt = 0;
    };

    explicit History(std::optional<Game> game) : m_current{std::move(game)} {}

    const Entry &current() const { return m_current; }
    Entry &current() { return m_current; }
    const std::optional<Game> &game() const { return m_current.game; }

    void replace(Entry entry);
    /// To be called before the current game takes another course, which Redo cannot follow.
    void dropLater();

    bool canUndo() const { return cursor() > 0 || earlier(); }
    bool canRedo() const;
    /// The game that Undo or Redo would bring back. Null if it would only move the cursor.
    const Entry *earlier() const;
    const Entry *later() const;
    /// Each needs that game.
    void goToEarlier();
    void goToLater();

private:
    /// Frees all attachments but the last few.
    void dropOldAttachments();
    int cursor() const { return game() ? game()->cursor() : 0; }

    Entry m_current;
    /// The nearest game is at the back of both.
    std::deque<Entry> m_earlier;
    std::deque<Entry> m_later;
};

} // namespace lightsout
