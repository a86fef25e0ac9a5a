#include "core/storage/progress_store.h"

#include "core/formats/progress_file.h"

namespace lightsout {

void ProgressStore::add(const Progress &gain)
{
    m_progress.merge(gain);
    m_gain.merge(gain);
}

void ProgressStore::sync()
{
    const QString name = "progress.json";
    const DataFolder::Check check = checkWith(readProgress);
    const bool isLost = m_progress != Progress() && !m_folder.read(name, check);
    if (m_gain != Progress() || isLost) {
        m_folder.update(name, check,
                        [gain = std::exchange(m_gain, {}),
                         known = m_progress](const DataFolder::Contents &stored) {
                            // If the file is gone or damaged, what is in memory is the best there
                            // is.
                            if (!stored)
                                return writeProgress(known);
                            Progress merged = *readProgress(*stored);
                            merged.merge(gain);
                            return writeProgress(merged);
                        });
    }
    if (const DataFolder::Contents stored = m_folder.read(name, check))
        m_progress = *readProgress(*stored);
}

} // namespace lightsout
