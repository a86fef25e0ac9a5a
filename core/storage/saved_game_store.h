#pragma once

#include "core/levels/catalogue.h"
#include "core/storage/data_folder.h"

#include <QSet>

#include <utility>
#include <vector>

namespace lightsout {

/// The games that the program saves by itself, as ordinary saved games in the data folder: the one
/// on screen, and one file for each try at a puzzle that has been begun and not finished.
///
/// Several windows may share the folder. So a move replaces only a file that holds the position
/// that this window moved on from, and any other try at the same puzzle is kept beside it.
class SavedGameStore
{
public:
    struct Entry
    {
        Game game;
        QDateTime lastPlayed;
    };

    /// `current` names the file of the game to resume. Stores with other names may share the
    /// folder.
    SavedGameStore(DataFolder &folder, SharedCatalogue catalogue,
                   const QString &current = "current");

    void setCatalogue(SharedCatalogue catalogue)
    {
        m_catalogue = std::move(catalogue);
        m_parsed.reset();
    }

    /// The game to resume. Until it is played on, store() leaves other windows' games alone.
    std::optional<Game> resume();
    /// Another game has come on screen. It does not continue the one that was last stored.
    void begin(const Game &game);
    /// There is no game to resume any more.
    void end();
    /// Stores the game as the one to resume, and as unfinished if there is work in it. A win
    /// removes every try at its puzzle, but a wiring that was set up in Solve stays.
    void store(const Game &game);
    /// Files the stored game as the try before a restart. One such is kept for each puzzle.
    void keepAsEarlierTry(const Game &game);
    /// Removes the files that hold this very game.
    void discard(const Game &game);

    std::optional<Game> lastStored();
    /// The latest unfinished game of the same level, day or free puzzle.
    std::optional<Game> unfinishedLike(const Game &game);
    /// The ids of the levels that have an unfinished game.
    QSet<QString> begunLevels() const;
    /// The newest first, earlier tries included, after skipping some.
    std::vector<Entry> unfinished(int atMost, int skipped = 0);
    int unfinishedCount() const;

private:
    /// The files of every try at the game's puzzle, the newest first.
    QStringList triesAt(const Game &game) const;
    QStringList filesHolding(const Game &game);
    void storeUnfinished(const Game &game, const QByteArray &bytes);
    Result<Game> parse(const QByteArray &bytes);
    std::optional<Game> load(const QString &name);
    void write(const QString &name, const DataFolder::Contents &contents);
    void dropOldest();

    SharedCatalogue m_catalogue;
    DataFolder &m_folder;
    QString m_currentName;
    /// The game on screen as it was last stored, or as it was begun.
    std::optional<Game> m_base;
    bool m_baseIsStored = false;
    /// What was last written or parsed. It spares parsing that file again.
    std::optional<std::pair<QByteArray, Game>> m_parsed;
};

} // namespace lightsout
