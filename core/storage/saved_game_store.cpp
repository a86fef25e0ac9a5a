#include "core/storage/saved_game_store.h"

#include "core/board/presets.h"
#include "core/formats/board_text.h"
#include "core/formats/formats.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"

#include <QCryptographicHash>
#include <QUrl>

#include <ranges>

namespace lightsout {
namespace {

/// The limit for free games and daily puzzles. Unfinished levels are never dropped.
constexpr int maxKept = 100;

constexpr QLatin1StringView subfolder("unfinished");
constexpr QLatin1StringView suffix(".lightsout");
constexpr QLatin1StringView earlierTry("-earlier.lightsout");
constexpr QLatin1StringView levelPrefix("level-");

/// What a file's name is hashed from. Text would be slow for a large board, but small boards must
/// keep it: users have files with those names.
QByteArray hashedFormOf(const Board &board)
{
    return board.size().cellCount() <= maxCells
               ? boardText(board)
               : writeBoard(board, Design(Rules::classic(board.size())), formatNamed("pbm"));
}

/// What the names of all the files of the game's puzzle start with. A level's id comes from a
/// pack, so it is encoded: it must never act as a path.
QString baseNameOf(const Game &game)
{
    if (game.origin().kind == Origin::Kind::Level)
        return levelPrefix + QUrl::toPercentEncoding(game.origin().id, {}, ".");
    if (game.origin().kind == Origin::Kind::Daily)
        return "daily-" + game.origin().id;
    QByteArray puzzle =
        hashedFormOf(game.puzzle().initial) + hashedFormOf(game.puzzle().goal.board());
    if (!game.design().isPlainClassic() || !game.puzzle().goal.isOneBoard())
        puzzle += writeShareCode(game.puzzle());
    return "free-" + QCryptographicHash::hash(puzzle, QCryptographicHash::Sha1).toHex().left(16);
}

/// Whether the game was set up with rules that take more than a few clicks to make again.
bool hasHandMadeRules(const Game &game)
{
    const Rules &rules = game.rules();
    const bool isNamed = std::ranges::count(namedReaches(), rules.reach, &NamedReach::reach) > 0;
    return game.origin().kind == Origin::Kind::Edited
           && !presetOf(game.design(), game.puzzle().goal)
           && (!isNamed || !rules.locked.empty()
               || (rules.shapeInfo().isRectangle() && !rules.holes.empty()));
}

bool holdsWork(const Game &game)
{
    return !game.moves().empty() || !game.pencil().isEmpty() || hasHandMadeRules(game)
           || (game.evidence() && !game.evidence()->observations.empty() && !game.isAtGoal())
           || (game.origin().kind == Origin::Kind::Edited && !game.isAtGoal());
}

} // namespace

SavedGameStore::SavedGameStore(DataFolder &folder, SharedCatalogue catalogue,
                               const QString &current)
    : m_catalogue(std::move(catalogue))
    , m_folder(folder)
    , m_currentName(current + suffix)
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

void SavedGameStore::end()
{
    // Another window may have stored a game of its own since.
    if (const std::optional<Game> current = lastStored();
        current && m_base && current->hasSamePlay(*m_base))
        write(m_currentName, std::nullopt);
    m_base.reset();
    m_baseIsStored = false;
}

void SavedGameStore::store(const Game &game)
{
    const QByteArray bytes = writeSavedGame(game);
    const bool played = !m_baseIsStored || !m_base->hasSamePlay(game);
    if (const std::optional<Game> current = lastStored();
        !current || played || current->hasSamePlay(game))
        write(m_currentName, bytes);

    if (!played) {
        for (const QString &name : filesHolding(game))
            write(name, bytes);
    } else if (!game.isWon()) {
        storeUnfinished(game, bytes);
    } else if (m_base && !m_base->isWon()) {
        const bool keepsPuzzle = hasHandMadeRules(game);
        if (keepsPuzzle && filesHolding(game.restarted()).isEmpty())
            storeUnfinished(game.restarted(), writeSavedGame(game.restarted()));
        for (const QString &name : triesAt(game)) {
            if (const std::optional<Game> stored = load(name);
                stored && (!keepsPuzzle || !stored->moves().empty()))
                write(name, std::nullopt);
        }
    }
    m_parsed = {bytes, game};
    m_base = game;
    m_baseIsStored = true;
}

void SavedGameStore::storeUnfinished(const Game &game, const QByteArray &bytes)
{
    QStringList outdated =
        filesHolding(m_base && m_base->puzzle() == game.puzzle() ? *m_base : game);
    if (holdsWork(game)) {
        const QString base = subfolder + u'/' + baseNameOf(game);
        QString name = base + suffix;
        for (int number = 2; m_folder.has(name) && !outdated.contains(name); ++number)
            name = base + u'.' + QString::number(number) + suffix;
        write(name, bytes);
        if (!outdated.removeOne(name))
            dropOldest();
    }
    for (const QString &name : std::as_const(outdated))
        write(name, std::nullopt);
}

void SavedGameStore::keepAsEarlierTry(const Game &game)
{
    const QString earlier = subfolder + u'/' + baseNameOf(game) + earlierTry;
    for (const QString &name : filesHolding(game)) {
        if (name == earlier || (!load(earlier) && m_folder.has(earlier)))
            continue;
        write(earlier, writeSavedGame(game));
        write(name, std::nullopt);
    }
}

void SavedGameStore::discard(const Game &game)
{
    for (const QString &name : filesHolding(game))
        write(name, std::nullopt);
}

std::optional<Game> SavedGameStore::lastStored()
{
    return load(m_currentName);
}

std::optional<Game> SavedGameStore::unfinishedLike(const Game &game)
{
    for (const QString &name : triesAt(game)) {
        if (std::optional<Game> stored = name.endsWith(earlierTry) ? std::nullopt : load(name))
            return stored;
    }
    return std::nullopt;
}

QSet<QString> SavedGameStore::begunLevels() const
{
    QSet<QString> ids;
    for (const auto &[name, changed] : m_folder.list(subfolder, {levelPrefix + u'*' + suffix})) {
        if (!name.endsWith(earlierTry))
            ids << QUrl::fromPercentEncoding(
                QFileInfo(name).baseName().mid(levelPrefix.size()).toUtf8());
    }
    return ids;
}

std::vector<SavedGameStore::Entry> SavedGameStore::unfinished(int atMost, int skipped)
{
    std::vector<Entry> games;
    const std::vector<DataFolder::File> files = m_folder.list(subfolder, {u'*' + suffix});
    for (const auto &[name, changed] :
         files | std::views::drop(skipped) | std::views::take(atMost)) {
        if (std::optional<Game> game = load(name))
            games.push_back({std::move(*game), changed});
    }
    return games;
}

int SavedGameStore::unfinishedCount() const
{
    return int(m_folder.list(subfolder, {u'*' + suffix}).size());
}

QStringList SavedGameStore::triesAt(const Game &game) const
{
    const QString base = baseNameOf(game);
    QStringList names;
    for (const auto &[name, changed] :
         m_folder.list(subfolder, {base + suffix, base + ".*" + suffix, base + earlierTry}))
        names << name;
    return names;
}

QStringList SavedGameStore::filesHolding(const Game &game)
{
    QStringList names = triesAt(game);
    names.removeIf([&](const QString &name) {
        const std::optional<Game> stored = load(name);
        return !stored || !stored->hasSamePlay(game);
    });
    return names;
}

Result<Game> SavedGameStore::parse(const QByteArray &bytes)
{
    if (m_parsed && bytes == m_parsed->first)
        return m_parsed->second;
    const auto read =
        readSavedGame(bytes, {.longestSide = longestSideInWindow, .catalogue = m_catalogue});
    if (!read)
        return read.error();
    m_parsed = {bytes, read->game};
    return read->game;
}

std::optional<Game> SavedGameStore::load(const QString &name)
{
    const DataFolder::Contents bytes =
        m_folder.read(name, checkWith(std::bind_front(&SavedGameStore::parse, this)));
    return bytes ? std::optional(*parse(*bytes)) : std::nullopt;
}

void SavedGameStore::write(const QString &name, const DataFolder::Contents &contents)
{
    // The check may be called later and on another thread, so it cannot use this store.
    const auto read = [](const QByteArray &bytes) {
        return readSavedGame(bytes, {.longestSide = longestSideInWindow});
    };
    m_folder.replace(name, checkWith(read), contents);
}

void SavedGameStore::dropOldest()
{
    const std::vector<DataFolder::File> files =
        m_folder.list(subfolder, {"free-*.lightsout", "daily-*.lightsout"});
    for (const auto &[name, changed] : files | std::views::drop(maxKept)) {
        if (load(name))
            write(name, std::nullopt);
    }
}

} // namespace lightsout
