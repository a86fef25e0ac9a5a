#include "core/levels/catalogue.h"

#include <set>

namespace lightsout {

std::optional<Error> Catalogue::add(const Pack &pack)
{
    Pack all = m_all;
    all.chapters.insert(all.chapters.end(), pack.chapters.begin(), pack.chapters.end());
    for (const Level &level : pack.levels) {
        all.levels.push_back(level);
        all.levels.back().number = int(all.levels.size() - levels().size());
    }

    std::multiset<QString> ids;
    for (const Chapter &chapter : all.chapters)
        ids.insert(chapter.id);
    for (const Level &level : all.levels)
        ids.insert(level.id);
    if (const auto twice = std::ranges::adjacent_find(ids); twice != ids.end())
        return Error{Errors::tr("The id “%1” is used twice.").arg(*twice)};
    m_all = std::move(all);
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
