#pragma once

#include "core/levels/progress.h"
#include "core/storage/storage_problem.h"

#include <vector>

namespace lightsout {

/// Keeps progress.json in the data folder, and shares it with other running copies.
///
/// It never overwrites the file from memory. Under a lock it reads the file, merges in what has
/// been added since the last write, and writes that back.
class ProgressStore
{
public:
    explicit ProgressStore(const QString &folder);

    /// What the file held when last read, and everything added since.
    const Progress &progress() const { return m_progress; }

    /// Takes effect at once, and reaches the disk with the first sync() that can write.
    void add(const Progress &gain);

    /// Reads what other copies have written, and writes what is waiting.
    [[nodiscard]] std::vector<StorageProblem> sync();

private:
    Result<Progress> read() const;
    std::vector<StorageProblem> mergeUnderLock();

    QString m_path;
    Progress m_progress;
    Progress m_unsaved;
};

} // namespace lightsout
