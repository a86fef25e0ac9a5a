#pragma once

#include "core/levels/progress.h"
#include "core/storage/data_folder.h"

namespace lightsout {

/// Keeps progress.json in the data folder, and shares it with other running copies. It never
/// overwrites the file from memory, but merges in what has been gained.
class ProgressStore
{
public:
    explicit ProgressStore(DataFolder &folder) : m_folder(folder) {}

    /// What the file held when last read, and everything added since.
    const Progress &progress() const { return m_progress; }

    /// Takes effect at once, and goes to the folder with the next sync().
    void add(const Progress &gain);

    /// Stores what has been added, and reads what other copies have written.
    void sync();

private:
    DataFolder &m_folder;
    Progress m_progress;
    Progress m_gain;
};

} // namespace lightsout
