#include "core/storage/progress_store.h"

#include "core/formats/progress_file.h"
#include "core/storage/safe_write.h"

#include <QDir>
#include <QLockFile>

namespace lightsout {
namespace {

constexpr int lockWaitMilliseconds = 2000;

} // namespace

ProgressStore::ProgressStore(const QString &folder) : m_path(QDir(folder).filePath("progress.json"))
{
}

void ProgressStore::add(const Progress &gain)
{
    m_progress.merge(gain);
    m_unsaved.merge(gain);
}

std::vector<StorageProblem> ProgressStore::sync()
{
    // The file is only ever replaced whole, so just reading it needs no lock.
    if (m_unsaved == Progress()) {
        if (m_progress == Progress() && !QFile::exists(m_path))
            return {};
        if (const Result<Progress> stored = read()) {
            m_progress = *stored;
            return {};
        }
    }
    return mergeUnderLock();
}

Result<Progress> ProgressStore::read() const
{
    const auto bytes = readFile(m_path);
    return bytes ? readProgress(*bytes) : bytes.error();
}

std::vector<StorageProblem> ProgressStore::mergeUnderLock()
{
    std::vector<StorageProblem> problems;
    QFileInfo(m_path).dir().mkpath(".");
    QLockFile lock(m_path + ".lock");
    // A copy that was killed before it wrote its process id into the lock must not delay a win. Qt
    // never takes a lock from a copy that is still running.
    lock.setStaleLockTime(lockWaitMilliseconds / 2);
    const bool locked = lock.tryLock(lockWaitMilliseconds);

    // If the file is gone or damaged, what is in memory is the best there is.
    Progress onDisk;
    if (QFile::exists(m_path)) {
        if (const Result<Progress> stored = read()) {
            m_progress = onDisk = *stored;
            m_progress.merge(m_unsaved);
        } else {
            problems.push_back(locked ? setAsideIfDamaged(m_path, stored.error())
                                      : StorageProblem{m_path, stored.error()});
            if (problems.back().keptAs.isEmpty())
                return problems;
        }
    }

    if (m_progress != onDisk) {
        const Error noLock =
            lock.error() == QLockFile::LockFailedError
                ? Error{Errors::tr("Another copy of Lights Out is keeping it locked.")}
                : Error{Errors::tr("Its folder cannot be written to. It may be read-only, or the "
                                   "disk full."),
                        Error::Kind::FolderNotWritable};
        if (const auto error = locked ? writeFile(m_path, writeProgress(m_progress)) : noLock) {
            problems.push_back({m_path, *error});
            return problems;
        }
    }
    m_unsaved = {};
    return problems;
}

} // namespace lightsout
