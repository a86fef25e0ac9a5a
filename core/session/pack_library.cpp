#include "core/session/pack_library.h"

#include "core/formats/pack_file.h"
#include "core/storage/pack_loader.h"
#include "core/storage/safe_write.h"

namespace lightsout {

PackLibrary::PackLibrary(const QString &dataFolder, StorageReporter &reporter)
    : m_folder(QDir(dataFolder).filePath("packs"))
    , m_draftPath(QDir(dataFolder).filePath(QString("draft.") + packSuffix))
    , m_reporter(reporter)
{
    load();
}

std::optional<Pack> PackLibrary::find(const QString &title) const
{
    for (const Chapter &chapter : m_catalogue->chapters()) {
        if (const std::span levels = m_catalogue->levelsOf(chapter.id);
            isFromAddedPack(chapter.id) && chapter.title == title)
            return Pack{{chapter}, {levels.begin(), levels.end()}};
    }
    return std::nullopt;
}

std::optional<Error> PackLibrary::add(const Pack &pack)
{
    m_folder.mkpath(".");
    if (auto error =
            writeFile(pathOf(asAddedPacks(pack).front().chapters.front()), writePack(pack)))
        return error;
    load();
    return std::nullopt;
}

std::optional<Error> PackLibrary::remove(const Chapter &chapter)
{
    if (QFile file(pathOf(chapter)); file.exists() && !file.remove())
        return writeError(file);
    load();
    return std::nullopt;
}

Pack PackLibrary::draft()
{
    if (!m_draft && QFile::exists(m_draftPath)) {
        const Result<QByteArray> bytes = readFile(m_draftPath);
        if (const Result<Pack> stored = bytes ? readPack(*bytes) : bytes.error())
            m_draft = asAddedPacks(*stored).front();
        else
            m_reporter.report({setAsideIfDamaged(m_draftPath, stored.error())});
    }
    return m_draft.value_or(Pack{{Chapter()}, {}});
}

void PackLibrary::setDraft(const Pack &pack)
{
    m_draft = pack;
    if (pack.levels.empty())
        QFile::remove(m_draftPath);
    else if (const auto error = writeFile(m_draftPath, writePack(pack)))
        m_reporter.report({{m_draftPath, *error}});
}

QString PackLibrary::pathOf(const Chapter &chapter) const
{
    return m_folder.filePath(chapter.id + u'.' + packSuffix);
}

void PackLibrary::load()
{
    QStringList paths = m_folder.entryList({addedPackPrefix + "*." + packSuffix}, QDir::Files,
                                           QDir::Time | QDir::Reversed);
    for (QString &path : paths)
        path = m_folder.filePath(path);
    m_catalogue = loadCatalogue(
        paths, [this](const StorageProblem &problem) { m_reporter.report({problem}); });
    emit changed();
}

} // namespace lightsout
