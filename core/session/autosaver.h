#pragma once

#include "core/game/document.h"
#include "core/session/storage_reporter.h"
#include "core/storage/saved_game_store.h"

#include <QDeadlineTimer>
#include <QFuture>
#include <QTimer>

namespace lightsout {

/// Saves the game as it is played, and brings back games that were left unfinished.
class Autosaver : public QObject
{
    Q_OBJECT

public:
    /// Each history has its own game to resume, and so its own store.
    Autosaver(Document &document, SavedGameStore &playStore, SavedGameStore &solveStore,
              StorageReporter &reporter);
    ~Autosaver() override { m_writing.waitForFinished(); }

    /// Saves the changed game soon. A game that it has replaced is saved first.
    void follow(Document::Change change);

    /// Carries on with an unfinished game of this puzzle if there is one, or else starts this game.
    void play(const Game &fresh);
    /// The newest first, after skipping some. Those in Play and in Solve are counted, but left out.
    std::vector<SavedGameStore::Entry> unfinished(int atMost, int skipped = 0);
    int unfinishedCount();
    /// The newest of those that were set up in Solve.
    std::vector<Game> recentInSolve();

    /// Whether another game of the puzzle on screen waits unfinished.
    bool hasOtherTry();
    QSet<QString> begunLevels();

    /// Hands whatever is waiting to the data folder, now.
    void flush();

private:
    void write();
    void writeInBackground();
    void finishWriting();

    void saveSoon();
    void saveWithin(std::chrono::milliseconds delay);

    Document &m_document;
    SavedGameStore &m_playStore;
    SavedGameStore &m_solveStore;
    const History *m_history = &m_document.playHistory();
    /// The one that m_latest belongs in.
    SavedGameStore *m_store = &m_playStore;
    StorageReporter &m_reporter;
    /// The game as last seen, so that it can still be written once it has been replaced.
    std::optional<Game> m_latest;
    /// The next game is no edit of m_latest.
    bool m_keepsDraft = false;
    /// Running while m_latest is not on disk.
    QTimer m_timer;
    QDeadlineTimer m_nextWriteAllowed;
    /// Until this has finished, the store belongs to another thread.
    QFuture<bool> m_writing;
};

} // namespace lightsout
