#pragma once

#include "core/levels/catalogue.h"
#include "core/session/storage_reporter.h"

#include <QDir>

namespace lightsout {

/// The levels that the player has: the built-in ones, and the packs in the data folder. A pack here
/// is one chapter, and is known by its title.
class PackLibrary : public QObject
{
    Q_OBJECT

public:
    PackLibrary(const QString &dataFolder, StorageReporter &reporter);

    const SharedCatalogue &catalogue() const { return m_catalogue; }
    /// Empty if no added pack has this title.
    std::optional<Pack> find(const QString &title) const;

    /// Replaces any pack of the same title. Its levels must have been checked.
    [[nodiscard]] std::optional<Error> add(const Pack &pack);
    /// Its stars stay in the progress.
    [[nodiscard]] std::optional<Error> remove(const Chapter &chapter);

    /// The pack that the player is making, which lasts from one launch to the next.
    Pack draft();
    void setDraft(const Pack &pack);

signals:
    void changed();

private:
    QString pathOf(const Chapter &chapter) const;
    void load();

    QDir m_folder;
    QString m_draftPath;
    StorageReporter &m_reporter;
    SharedCatalogue m_catalogue;
    std::optional<Pack> m_draft;
};

} // namespace lightsout
