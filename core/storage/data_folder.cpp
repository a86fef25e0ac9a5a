#include "core/storage/data_folder.h"

#include "core/storage/safe_write.h"

#include <QLockFile>

namespace lightsout {

namespace {

constexpr int lockWaitMilliseconds = 2000;

/// Moves a damaged file to an unused name beside it, if it can.
StorageProblem setAsideIfDamaged(const QString &path, const Error &error)
{
    if (error.kind == Error::Kind::CannotRead || error.kind == Error::Kind::NewerVersion)
        return {path, error};
    QString target;
    for (int number = 1; target.isEmpty() || QFile::exists(target); ++number)
        target = path + ".damaged-" + QString::number(number);
    return {path, error, QFile::rename(path, target) ? target : QString()};
}

std::optional<Error> takeLock(QLockFile &lock)
{
    // A copy that was killed before it wrote its process id into the lock must not delay a win. Qt
    // never takes a lock from a copy that is still running.
    lock.setStaleLockTime(lockWaitMilliseconds / 2);
    if (lock.tryLock(lockWaitMilliseconds))
        return std::nullopt;
    if (lock.error() == QLockFile::LockFailedError)
        return Error{Errors::tr("Another copy of Lights Out is keeping it locked.")};
    return Error{Errors::tr("Its folder cannot be written to. It may be read-only, or the "
                            "disk full."),
                 Error::Kind::FolderNotWritable};
}

} // namespace

DataFolder::Contents DataFolder::read(const QString &name, const Check &check)
{
    const QMutexLocker locker(&m_mutex);
    if (const auto waiting = m_waiting.find(name); waiting != m_waiting.end())
        return waiting->second.after;
    const Result<Contents> stored = readFromDisk(name, check);
    return stored ? *stored : std::nullopt;
}

bool DataFolder::has(const QString &name) const
{
    const QMutexLocker locker(&m_mutex);
    const auto waiting = m_waiting.find(name);
    return waiting == m_waiting.end() ? m_folder.exists(name) : waiting->second.after.has_value();
}

std::vector<DataFolder::File> DataFolder::list(const QString &subfolder,
                                               const QStringList &patterns) const
{
    const QMutexLocker locker(&m_mutex);
    const QString prefix = subfolder + u'/';
    std::vector<File> files;
    for (const QFileInfo &file :
         QDir(m_folder.filePath(subfolder)).entryInfoList(patterns, QDir::Files)) {
        if (!m_waiting.contains(prefix + file.fileName()))
            files.push_back({prefix + file.fileName(), file.lastModified()});
    }
    for (const auto &[name, waiting] : m_waiting) {
        if (waiting.after && name.startsWith(prefix)
            && QDir::match(patterns, name.mid(prefix.size())))
            files.push_back({name, waiting.changed});
    }
    std::ranges::sort(files, [](const File &a, const File &b) {
        return a.changed == b.changed ? a.name < b.name : a.changed > b.changed;
    });
    return files;
}

void DataFolder::replace(const QString &name, const Check &check, const Contents &contents)
{
    enqueue(name, check, [contents](const Contents &) { return contents; }, true);
}

void DataFolder::update(const QString &name, const Check &check, const Change &change)
{
    enqueue(name, check, change, false);
}

void DataFolder::enqueue(const QString &name, const Check &check, const Change &change,
                         bool replaces)
{
    const QMutexLocker locker(&m_mutex);
    if (replaces) {
        m_waiting[name] = {.check = check, .replaces = true};
    } else if (!m_waiting.contains(name)) {
        const Contents stored = read(name, check);
        m_waiting[name] = {.check = check, .before = stored, .after = stored};
    }
    Waiting &waiting = m_waiting[name];
    waiting.changes.push_back(change);
    waiting.after = change(waiting.after);
    // Files are listed by their times, which must keep their order within one millisecond too.
    m_lastChange = std::max(QDateTime::currentDateTimeUtc(), m_lastChange.addMSecs(1));
    waiting.changed = m_lastChange;

    const bool wasUnwritable = m_isUnwritable;
    if (tryToWrite(name, waiting))
        m_waiting.erase(name);
    if (wasUnwritable && !m_isUnwritable)
        retry();
}

void DataFolder::retry()
{
    const QMutexLocker locker(&m_mutex);
    m_isUnwritable = false;
    for (const bool removes : {false, true}) {
        for (auto entry = m_waiting.begin(); entry != m_waiting.end();) {
            const bool isDone = entry->second.after.has_value() != removes
                                && tryToWrite(entry->first, entry->second);
            entry = isDone ? m_waiting.erase(entry) : std::next(entry);
        }
    }
}

bool DataFolder::tryToWrite(const QString &name, Waiting &waiting)
{
    // Removing works even on a full disk. Hold it back until the file that replaces this is
    // written.
    if (!waiting.after && m_isUnwritable)
        return false;
    const QString path = m_folder.filePath(name);
    QFileInfo(path).dir().mkpath(".");
    QLockFile lock(path + ".lock");
    std::optional<Error> error = waiting.replaces ? std::nullopt : takeLock(lock);
    if (!error) {
        const Result<Contents> stored = readFromDisk(name, waiting.check);
        if (!stored)
            return false;
        if (!waiting.replaces && *stored != waiting.before) {
            waiting.before = waiting.after = *stored;
            for (const Change &change : waiting.changes)
                waiting.after = change(waiting.after);
        }
        error = writeToDisk(name, waiting);
    }
    m_isUnwritable = error && error->kind != Error::Kind::Other;
    if (error)
        m_problems.push_back({path, *error});
    return !error;
}

std::optional<Error> DataFolder::writeToDisk(const QString &name, const Waiting &waiting)
{
    QFile file(m_folder.filePath(name));
    if (!waiting.after)
        return !file.exists() || file.remove() ? std::nullopt : std::optional(writeError(file));
    if (auto error = writeFile(file.fileName(), *waiting.after))
        return error;
    m_soundHashes[name] = qHash(*waiting.after);
    if (file.open(QIODevice::Append | QIODevice::ExistingOnly))
        file.setFileTime(waiting.changed, QFileDevice::FileModificationTime);
    return std::nullopt;
}

Result<DataFolder::Contents> DataFolder::readFromDisk(const QString &name, const Check &check)
{
    const QString path = m_folder.filePath(name);
    if (!QFile::exists(path))
        return Contents();
    const Result<QByteArray> bytes = readFile(path);
    if (bytes && m_soundHashes.contains(name) && m_soundHashes[name] == qHash(*bytes))
        return Contents(*bytes);
    const std::optional<Error> error = bytes ? check(*bytes) : bytes.error();
    if (!error) {
        m_soundHashes[name] = qHash(*bytes);
        return Contents(*bytes);
    }
    m_problems.push_back(setAsideIfDamaged(path, *error));
    return m_problems.back().keptAs.isEmpty() ? Result<Contents>(*error) : Contents();
}

std::vector<StorageProblem> DataFolder::takeProblems()
{
    const QMutexLocker locker(&m_mutex);
    return std::exchange(m_problems, {});
}

} // namespace lightsout
