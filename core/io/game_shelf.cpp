#include "core/io/game_shelf.h"

#include "core/io/board_text.h"
#include "core/io/files.h"
#include "core/io/json_fields.h"
#include "core/io/saved_game.h"
#include "core/io/share_code.h"
#include "core/io/writer.h"

#include <QCryptographicHash>

namespace lightsout {
namespace {

/// Of free games and daily puzzles. A level waits for ever.
constexpr int maxKept = 100;

constexpr auto earlierTry = "-earlier";

/// Files that users have are named after the text, which would take too long for a large board.
QByteArray nameOf(const Board &board)
{
    return board.size().cellCount() <= maxCells
               ? boardText(board)
               : writeBoard(board, Rules::classic(board.size()), Format::Pbm);
}

bool holdsWork(const Game &game)
{
    return !game.moves().empty() || !game.pencilMarks().isDark()
           || (game.origin().kind == Origin::Kind::Edited && !game.isAtGoal());
}

} // namespace

GameShelf::GameShelf(const QString &folder)
    : m_currentPath(QDir(folder).filePath("current.lightsout"))
    , m_unfinished(QDir(folder).filePath("unfinished"))
{
}

void GameShelf::store(const Game &game)
{
    m_behind = false;
    m_unfinished.mkpath(".");
    const QByteArray bytes = writeSavedGame(game);
    write(m_currentPath, bytes);

    // A puzzle that has only been dealt or opened leaves an earlier try at it alone.
    if (game.isWon()) {
        discard(game);
    } else if (holdsWork(game)) {
        const bool isNew = !hasUnfinishedLike(game);
        write(pathFor(game), bytes);
        if (isNew)
            dropOldest();
    }
}

void GameShelf::keepAsEarlierTry(const Game &game)
{
    if (!hasUnfinishedLike(game))
        return;
    QFile::remove(pathFor(game, earlierTry));
    QFile::rename(pathFor(game), pathFor(game, earlierTry));
}

void GameShelf::discard(const Game &game)
{
    QFile::remove(pathFor(game));
    QFile::remove(pathFor(game, earlierTry));
}

std::optional<Game> GameShelf::lastStored()
{
    return load(m_currentPath);
}

std::optional<Game> GameShelf::unfinishedLike(const Game &game)
{
    return load(pathFor(game));
}

std::vector<GameShelf::Entry> GameShelf::unfinished(int atMost)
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

QString GameShelf::pathFor(const Game &game, const QString &suffix) const
{
    QString name =
        (game.origin().kind == Origin::Kind::Level ? "level-" : "daily-") + game.origin().id;
    if (!game.isScored()) {
        QByteArray puzzle = nameOf(game.puzzle().initial) + nameOf(game.puzzle().final);
        if (!game.rules().isClassic())
            puzzle += writeShareCode(game.puzzle());
        name =
            "free-" + QCryptographicHash::hash(puzzle, QCryptographicHash::Sha1).toHex().left(16);
    }
    return m_unfinished.filePath(name + suffix + ".lightsout");
}

std::optional<Game> GameShelf::load(const QString &path)
{
    if (!QFile::exists(path))
        return std::nullopt;
    const auto bytes = readFile(path);
    const auto json = bytes ? parseJsonObject(*bytes) : bytes.error();
    const auto game = json ? readSavedGame(*json, longestSideInWindow) : json.error();
    if (game)
        return *game;
    // The next move would be written in its place.
    m_problems.push_back(setAside(path, game.error()));
    return std::nullopt;
}

void GameShelf::write(const QString &path, const QByteArray &bytes)
{
    if (const auto error = writeFile(path, bytes)) {
        m_behind = true;
        m_problems.push_back({path, *error});
    }
}

void GameShelf::dropOldest()
{
    const QStringList names =
        m_unfinished.entryList({"free-*.lightsout", "daily-*.lightsout"}, QDir::Files, QDir::Time);
    for (const QString &name : names.mid(maxKept))
        m_unfinished.remove(name);
}

} // namespace lightsout
