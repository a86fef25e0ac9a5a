#include "core/session/pack_library.h"

#include "core/formats/pack_file.h"
#include "core/storage/pack_loader.h"

#include <ranges>

namespace lightsout {

namespace {

QString fileNameOf(const Chapter &chapter)
{
    return "packs/" + chapter.id + u'.' + packSuffix;
}

Result<Pack> readDraft(const QByteArray &bytes)
{
    const Result<Pack> pack = readPack(bytes);
    return pack ? asAddedPacks(*pack).front() : pack;
}

/// Our edit, with the levels that the other copy has added, removed or renamed since `before`.
Pack mergedDraft(const Pack &before, Pack ours, const Pack &theirs)
{
    const auto twinIn = [](const Pack &pack, const Level &level) {
        const auto twin = std::ranges::find(pack.levels, level.puzzle, &Level::puzzle);
        return twin == pack.levels.end() ? nullptr : &*twin;
    };
    const bool hasMoved =
        !std::ranges::equal(before.levels, ours.levels, {}, &Level::puzzle, &Level::puzzle);
    std::vector<Level> levels;
    // The levels keep the other copy's order, unless this copy has moved one.
    std::array<const Pack *, 2> packs{&theirs, &ours};
    if (hasMoved)
        std::ranges::reverse(packs);
    for (const Pack *pack : packs) {
        for (const Level &level : pack->levels) {
            const Level *old = twinIn(before, level);
            const Level *our = twinIn(ours, level);
            const Level *their = twinIn(theirs, level);
            if ((old && (!our || !their))
                || std::ranges::count(levels, level.puzzle, &Level::puzzle) > 0)
                continue;
            levels.push_back(our && (!old || our->title != old->title) ? *our : *their);
            levels.back().chapterId = ours.chapters.front().id;
        }
    }
    ours.levels = levels;
    // Take the other copy's title, unless this copy has renamed a draft that it had stored.
    QString &title = ours.chapters.front().title;
    if (!theirs.levels.empty() && (title == before.chapters.front().title || before.levels.empty()))
        title = theirs.chapters.front().title;
    return ours;
}

} // namespace

PackLibrary::PackLibrary(DataFolder &folder, StorageReporter &reporter)
    : m_folder(folder)
    , m_reporter(reporter)
{
    load();
}

std::optional<Pack> PackLibrary::find(const QString &title) const
{
    for (const Chapter &chapter : m_catalogue->chapters()) {
        if (isFromAddedPack(chapter.id) && chapter.title == title) {
            const std::span levels = m_catalogue->levelsOf(chapter.id);
            return Pack{{chapter}, {levels.begin(), levels.end()}};
        }
    }
    return std::nullopt;
}

void PackLibrary::add(const std::vector<Pack> &packs)
{
    for (const Pack &pack : packs)
        m_folder.replace(fileNameOf(asAddedPacks(pack).front().chapters.front()),
                         checkWith(readStoredPack), writePack(pack));
    load();
}

void PackLibrary::remove(const Chapter &chapter)
{
    m_folder.replace(fileNameOf(chapter), checkWith(readStoredPack), std::nullopt);
    load();
}

/// A draft that has to be left alone, such as a later version's, gets another one beside it.
QString PackLibrary::draftName()
{
    QString name = QString("draft.") + packSuffix;
    for (int number = 2; !m_folder.read(name, checkWith(readDraft)) && m_folder.has(name); ++number)
        name = QString("draft.%1.").arg(number) + packSuffix;
    return name;
}

Pack PackLibrary::draft()
{
    const DataFolder::Contents stored = m_folder.read(draftName(), checkWith(readDraft));
    m_reporter.report();
    return stored ? *readDraft(*stored) : Pack{{m_draftChapter}, {}};
}

Pack PackLibrary::editDraft(const Pack &before, const Pack &after)
{
    m_draftChapter = after.chapters.front();
    m_folder.update(
        draftName(), checkWith(readDraft), [before, after](const DataFolder::Contents &stored) {
            // A missing file may have been set aside as damaged, so keep all of our levels then.
            const Pack merged = stored ? mergedDraft(before, after, *readDraft(*stored)) : after;
            return merged.levels.empty() ? DataFolder::Contents() : writePack(merged);
        });
    return draft();
}

void PackLibrary::load()
{
    std::vector<Pack> packs;
    const std::vector<DataFolder::File> files =
        m_folder.list("packs", {addedPackPrefix + "*." + packSuffix});
    for (const DataFolder::File &file : files | std::views::reverse) {
        if (const DataFolder::Contents stored = m_folder.read(file.name, checkWith(readStoredPack)))
            packs.push_back(*readStoredPack(*stored));
    }
    m_catalogue = loadCatalogue(packs);
    m_reporter.report();
    emit changed();
}

} // namespace lightsout
