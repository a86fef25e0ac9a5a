#pragma once

#include "core/base/error.h"
#include "core/game/game.h"

#include <QSet>

#include <memory>

namespace lightsout {

/// The ids in a pack that the player has added begin with this, and no built-in id does.
inline constexpr QLatin1StringView addedPackPrefix("pack-");

inline bool isFromAddedPack(const QString &id)
{
    return id.startsWith(addedPackPrefix);
}

struct Level
{
    /// Stored in users' progress, so it never changes. The number may.
    QString id;
    QString chapterId;
    /// From 1, through all the chapters of its pack.
    int number = 0;
    Puzzle puzzle;
    int par = 0;
    /// How many repeats still pass, if there is a limit.
    std::optional<int> allowance;
    /// It may be empty.
    QString title;
    /// What the level has to teach. It may be empty.
    QString tip;
    /// On the main path: what its chapter and those before it teach.
    Techniques taught;

    Origin origin() const { return {Origin::Kind::Level, id, par, number, title, taught}; }

    Game newGame() const
    {
        Game game(puzzle, origin());
        game.setAllowance(allowance);
        return game;
    }
};

/// Where Levels shows a chapter.
enum class Track { Added, Path, Branch, Practice };

/// For files, in that order. Never translated.
inline constexpr std::array trackKeys{"added", "path", "branch", "practice"};

struct Chapter
{
    QString id;
    QString title;
    QString advice;
    Track track = Track::Added;
    Techniques teaches;
};

/// The contents of one file of levels. The levels of a chapter stand together.
struct Pack
{
    std::vector<Chapter> chapters;
    std::vector<Level> levels;
};

/// The levels of every pack, in the order of play.
class Catalogue
{
public:
    /// Numbers the pack's levels. If one of its ids is taken, nothing is added.
    [[nodiscard]] std::optional<Error> add(const Pack &pack);

    const std::vector<Chapter> &chapters() const { return m_all.chapters; }
    const std::vector<Level> &levels() const { return m_all.levels; }
    /// Null if there is no such level.
    const Level *find(const QString &id) const;
    const Chapter &chapterOf(const Level &level) const;
    std::span<const Level> levelsOf(const QString &chapterId) const;

private:
    Pack m_all;
    /// Those of the chapters and of the levels.
    QSet<QString> m_ids;
};

/// Work on other threads keeps the catalogue alive with this.
using SharedCatalogue = std::shared_ptr<const Catalogue>;

} // namespace lightsout
