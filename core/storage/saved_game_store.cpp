#include "core/storage/saved_game_store.h"

#include "core/formats/board_text.h"
#include "core/formats/formats.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/storage/safe_write.h"

#include <QCryptographicHash>
#include <QUrl>

namespace lightsout {
namespace {

/// The limit for free games and daily puzzles. Unfinished levels are never dropped.
constexpr int maxKept = 100;

constexpr QLatin1StringView suffix(".lightsout");
constexpr QLatin1StringView earlierTry("-earlier.lightsout");
constexpr QLatin1StringView levelPrefix("level-");

/// What a file's name is hashed from. Text would be slow for a large board, but small boards must
/// keep it: users have files with those names.
QByteArray hashedFormOf(const Board &board)
{
    return board.size().cellCount() <= maxCells
               ? boardText(board)
               : writeBoard(board, Rules::classic(board.size()), formatNamed("pbm"));
}

/// What the names of all the files of the game's puzzle start with. A level's id comes from a
/// pack, so it is encoded: it must never act as a path.
QString baseNameOf(const Game &game)
{
    if (game.origin().kind == Origin::Kind::Level)
        return levelPrefix + QUrl::toPercentEncoding(game.origin().id, {}, ".");
    if (game.origin().kind == Origin::Kind::Daily)
        return "daily-" + game.origin().id;
    QByteArray puzzle = hashedFormOf(game.puzzle().initial) + hashedFormOf(game.puzzle().final);
    if (!game.rules().isClassic() || game.puzzle().allSame)
        puzzle += writeShareCode(game.puzzle());
    return "free-" + QCryptographicHash::hash(puzzle, QCryptographicHash::Sha1).toHex().left(16);
}

bool holdsWork(const Game &game)
{
    return !game.moves().empty() || !game.pencilMarks().isDark()
           || (game.origin().kind == Origin::Kind::Edited && !game.isAtGoal());
}

} // namespace

SavedGameStore::SavedGameStore(const QString &folder, SharedCatalogue catalogue,
                               const QString &current)
    : m_catalogue(std::move(catalogue))
    , m_currentPath(QDir(folder).filePath(current + suffix))
    , m_unfinished(QDir(folder).filePath("unfinished"))
{
}

std::optional<Game> SavedGameStore::resume()
{
    m_base = lastStored();
    m_baseIsStored = m_base.has_value();
    return m_base;
}

void SavedGameStore::begin(const Game &game)
{
    m_base = game;
    m_baseIsStored = false;
}

void SavedGameStore::store(const Game &game)
{
    m_behind = false;
    m_unfinished.mkpath(".");
    const QByteArray bytes = writeSavedGame(game);
    const bool played = !m_baseIsStored || !m_base->hasSamePlay(game);

    // A file that cannot be loaded and is still there belongs to a newer version.
    const std::optional<Game> current = lastStored();
    if (current ? played || current->hasSamePlay(game) : !QFile::exists(m_currentPath))
        write(m_currentPath, bytes);

    if (!played) {
        for (const QString &path : filesHolding(game))
            write(path, bytes);
    } else if (!game.isWon()) {
        storeUnfinished(game, bytes);
    } else if (m_base && !m_base->isWon()) {
        for (const QString &path : triesAt(game)) {
            if (load(path))
                QFile::remove(path);
        }
    }
    m_written = {bytes, game};
    if (!m_behind) {
        m_base = game;
        m_baseIsStored = true;
    }
}

void SavedGameStore::storeUnfinished(const Game &game, const QByteArray &bytes)
{
    QStringList outdated =
        filesHolding(m_base && m_base->puzzle() == game.puzzle() ? *m_base : game);
    if (holdsWork(game)) {
        const QString name = m_unfinished.filePath(baseNameOf(game));
        QString path = name + suffix;
        for (int number = 2; QFile::exists(path) && !outdated.contains(path); ++number)
            path = name + u'.' + QString::number(number) + suffix;
        if (!write(path, bytes))
            return;
        if (!outdated.removeOne(path))
            dropOldest();
    }
    for (const QString &path : std::as_const(outdated))
        QFile::remove(path);
}

void SavedGameStore::keepAsEarlierTry(const Game &game)
{
    const QString earlier = m_unfinished.filePath(baseNameOf(game) + earlierTry);
    for (const QString &path : filesHolding(game)) {
        if (path != earlier && load(earlier))
            QFile::remove(earlier);
        QFile::rename(path, earlier);
    }
}

void SavedGameStore::discard(const Game &game)
{
    for (const QString &path : filesHolding(game))
        QFile::remove(path);
}

std::optional<Game> SavedGameStore::lastStored()
{
    return load(m_currentPath);
}

std::optional<Game> SavedGameStore::unfinishedLike(const Game &game)
{
    for (const QString &path : triesAt(game)) {
        if (std::optional<Game> stored = path.endsWith(earlierTry) ? std::nullopt : load(path))
            return stored;
    }
    return std::nullopt;
}

QSet<QString> SavedGameStore::begunLevels() const
{
    QSet<QString> ids;
    for (const QString &name : m_unfinished.entryList({levelPrefix + u'*' + suffix})) {
        if (!name.endsWith(earlierTry))
            ids << QUrl::fromPercentEncoding(
                name.section(u'.', 0, 0).mid(levelPrefix.size()).toUtf8());
    }
    return ids;
}

std::vector<SavedGameStore::Entry> SavedGameStore::unfinished(int atMost)
{
    std::vector<Entry> games;
    const QFileInfoList files =
        m_unfinished.entryInfoList({"*.lightsout"}, QDir::Files, QDir::Time);
    for (const QFileInfo &file : files.mid(0, atMost)) {
        if (std::optional<Game> game = load(file.filePath()))
            games.push_back({std::move(*game), file.lastModified()});
    }
    return games;
}

QStringList SavedGameStore::triesAt(const Game &game) const
{
    const QString name = baseNameOf(game);
    QStringList paths = m_unfinished.entryList(
        {name + suffix, name + ".*" + suffix, name + earlierTry}, QDir::Files, QDir::Time);
    for (QString &path : paths)
        path = m_unfinished.filePath(path);
    return paths;
}

QStringList SavedGameStore::filesHolding(const Game &game)
{
    QStringList paths = triesAt(game);
    paths.removeIf([&](const QString &path) {
        const std::optional<Game> stored = load(path);
        return !stored || !stored->hasSamePlay(game);
    });
    return paths;
}

std::optional<Game> SavedGameStore::load(const QString &path)
{
    if (!QFile::exists(path))
        return std::nullopt;
    const auto bytes = readFile(path);
    if (bytes && m_written && *bytes == m_written->first)
        return m_written->second;
    const auto game =
        bytes
            ? readSavedGame(*bytes, {.longestSide = longestSideInWindow, .catalogue = m_catalogue})
            : bytes.error();
    if (game)
        return game->game;
    m_problems.push_back(setAsideIfDamaged(path, game.error()));
    return std::nullopt;
}

bool SavedGameStore::write(const QString &path, const QByteArray &bytes)
{
    if (const auto error = writeFile(path, bytes)) {
        m_behind = true;
        m_problems.push_back({path, *error});
        return false;
    }
    return true;
}

void SavedGameStore::dropOldest()
{
    const QStringList names =
        m_unfinished.entryList({"free-*.lightsout", "daily-*.lightsout"}, QDir::Files, QDir::Time);
    for (const QString &name : names.mid(maxKept)) {
        if (load(m_unfinished.filePath(name)))
            m_unfinished.remove(name);
    }
}

} // namespace lightsout
