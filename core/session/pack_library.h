#pragma once

#include "core/levels/catalogue.h"
#include "core/session/storage_reporter.h"

namespace lightsout {

/// The levels that the player has: the built-in ones, and the packs in the data folder. A pack here
/// is one chapter, and is known by its title.
class PackLibrary : public QObject
{
    Q_OBJECT

public:
    PackLibrary(DataFolder &folder, StorageReporter &reporter);

    const SharedCatalogue &catalogue() const { return m_catalogue; }
    /// Empty if no added pack has this title.
    std::optional<Pack> find(const QString &title) const;

    /// Each replaces any pack of the same title. Their levels must have been checked.
    void add(const std::vector<Pack> &packs);
    /// Its stars stay in the progress.
    void remove(const Chapter &chapter);

    /// The pack that the player is making, which lasts from one launch to the next.
    Pack draft();
    /// Stores the edit from one to the other, and returns the draft with any other copy's edits.
    Pack editDraft(const Pack &before, const Pack &after);

signals:
    void changed();

private:
    QString draftName();
    void load();

    DataFolder &m_folder;
    StorageReporter &m_reporter;
    SharedCatalogue m_catalogue;
    /// A draft without levels has no file, but may have a title.
    Chapter m_draftChapter;
};

} // namespace lightsout
