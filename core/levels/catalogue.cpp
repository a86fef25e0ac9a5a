#include "core/levels/catalogue.h"

#include <map>

namespace lightsout {

std::optional<Error> Catalogue::add(const Pack &pack)
{
    QStringList ids;
    for (const Chapter &chapter : pack.chapters)
        ids << chapter.id;
    for (const Level &level : pack.levels)
        ids << level.id;
    QSet<QString> added;
    for (const QString &id : std::as_const(ids)) {
        if (m_ids.contains(id) || added.contains(id))
            return Error{Errors::tr("The id “%1” is used twice.").arg(id)};
        added << id;
    }
    m_ids += added;
    m_all.chapters.insert(m_all.chapters.end(), pack.chapters.begin(), pack.chapters.end());
    Techniques taught;
    std::map<QString, Techniques> taughtUpTo;
    for (const Chapter &chapter : pack.chapters) {
        taught.insert(chapter.teaches.begin(), chapter.teaches.end());
        taughtUpTo[chapter.id] = chapter.track == Track::Path ? taught : Techniques();
    }
    for (int number = 1; const Level &level : pack.levels) {
        m_all.levels.push_back(level);
        m_all.levels.back().number = number++;
        m_all.levels.back().taught = taughtUpTo[level.chapterId];
    }
    return std::nullopt;
}

const Chapter &Catalogue::chapterOf(const Level &level) const
{
    return *std::ranges::find(chapters(), level.chapterId, &Chapter::id);
}

std::span<const Level> Catalogue::levelsOf(const QString &chapterId) const
{
    const auto first = std::ranges::find(levels(), chapterId, &Level::chapterId);
    return {first, std::find_if(first, levels().end(),
                                [&](const Level &level) { return level.chapterId != chapterId; })};
}

const Level *Catalogue::find(const QString &id) const
{
    const auto found = std::ranges::find(levels(), id, &Level::id);
    return found == levels().end() ? nullptr : &*found;
}

} // namespace lightsout
