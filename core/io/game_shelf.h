#pragma once

#include "core/game/game.h"
#include "core/io/storage_problem.h"

#include <QDateTime>
#include <QDir>

#include <utility>
#include <vector>

namespace lightsout {

/// The games that the program saves by itself, as ordinary saved games in the data folder: the one
/// on screen, and one file for each puzzle that has been begun and not finished.
class GameShelf
{
public:
    struct Entry
    {
        Game game;
        QDateTime lastPlayed;
    };

    explicit GameShelf(const QString &folder);

    /// Stores the game as the one to resume, and as unfinished if there is work in it.
    void store(const Game &game);
    /// Whether the last store() failed.
    bool isBehind() const { return m_behind; }
    /// Keeps the stored try at the game's puzzle out of the way of a new one. One such is kept.
    void keepAsEarlierTry(const Game &game);
    /// Takes the game's puzzle off the shelf.
    void discard(const Game &game);

    std::optional<Game> lastStored();
    /// An unfinished game of the same level, day or free puzzle.
    std::optional<Game> unfinishedLike(const Game &game);
    bool hasUnfinishedLike(const Game &game) const { return QFile::exists(pathFor(game)); }
    /// The newest first, earlier tries included.
    std::vector<Entry> unfinished(int atMost);

    /// What has gone wrong since this was last called.
    std::vector<StorageProblem> takeProblems() { return std::exchange(m_problems, {}); }

private:
    QString pathFor(const Game &game, const QString &suffix = {}) const;
    std::optional<Game> load(const QString &path);
    void write(const QString &path, const QByteArray &bytes);
    void dropOldest();

    QString m_currentPath;
    QDir m_unfinished;
    bool m_behind = false;
    std::vector<StorageProblem> m_problems;
};

} // namespace lightsout
