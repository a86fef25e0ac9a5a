#pragma once

#include "core/base/error.h"

#include <QDateTime>
#include <QDir>
#include <QHash>
#include <QRecursiveMutex>

#include <functional>
#include <map>
#include <optional>

namespace lightsout {

/// Something that the player should know about a file that the program keeps for itself.
struct StorageProblem
{
    QString path;
    Error error;
    /// Where the damaged file was moved. Empty if it is still in place, and then nothing has been
    /// written to it.
    QString keptAs;
};

/// The one way in which the program reads and changes the files that it keeps for itself.
///
/// - A file is replaced in one step.
/// - A change that cannot be written waits in memory, where reading finds it, and is tried again.
/// - update() merges under a lock, so that several copies of the program can share the folder.
/// - A damaged file is set aside. One that a later version wrote, or that cannot be opened, may be
///   perfectly good, and is never changed.
///
/// Names are paths within the folder. Any thread may call it.
class DataFolder
{
public:
    /// Empty where there is no file.
    using Contents = std::optional<QByteArray>;
    /// Why these bytes are no sound file of their kind.
    using Check = std::function<std::optional<Error>(const QByteArray &)>;
    using Change = std::function<Contents(const Contents &)>;

    struct File
    {
        QString name;
        QDateTime changed;
    };

    explicit DataFolder(const QString &path) : m_folder(path) {}

    /// Empty also for a file that fails the check.
    Contents read(const QString &name, const Check &check);
    /// Whether there is a file of this name, sound or not.
    bool has(const QString &name) const;
    /// The files of a subfolder whose names match, the newest first.
    std::vector<File> list(const QString &subfolder, const QStringList &patterns) const;

    /// Empty contents remove the file.
    void replace(const QString &name, const Check &check, const Contents &contents);
    /// `change` is given the sound contents. It is called again if another copy gets in between.
    void update(const QString &name, const Check &check, const Change &change);
    /// Writes every change that is waiting.
    void retry();

    /// What has gone wrong since this was last called.
    std::vector<StorageProblem> takeProblems();

private:
    struct Waiting
    {
        Check check;
        /// What the changes were applied to, and what they gave.
        Contents before;
        Contents after;
        std::vector<Change> changes;
        /// The first change is a replacement, so `before` does not matter.
        bool replaces = false;
        QDateTime changed;
    };

    /// An error means that the file must be left alone.
    Result<Contents> readFromDisk(const QString &name, const Check &check);
    void enqueue(const QString &name, const Check &check, const Change &change, bool replaces);
    /// Returns whether the change has reached the disk.
    bool tryToWrite(const QString &name, Waiting &waiting);
    std::optional<Error> writeToDisk(const QString &name, const Waiting &waiting);

    mutable QRecursiveMutex m_mutex;
    QDir m_folder;
    std::map<QString, Waiting> m_waiting;
    /// The hash of each file's last contents that passed the check, which spares checking again.
    QHash<QString, std::size_t> m_soundHashes;
    QDateTime m_lastChange;
    /// The last write failed for want of room or of permission.
    bool m_isUnwritable = false;
    std::vector<StorageProblem> m_problems;
};

/// The check for the files that this function reads.
template <typename Read>
DataFolder::Check checkWith(Read read)
{
    return [read](const QByteArray &bytes) {
        const auto result = read(bytes);
        return result ? std::nullopt : std::optional(result.error());
    };
}

} // namespace lightsout
