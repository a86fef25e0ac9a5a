#pragma once

#include "core/session/adviser.h"
#include "core/session/pack_library.h"
#include "core/session/storage_reporter.h"
#include "core/storage/preferences.h"
#include "core/storage/progress_store.h"

namespace lightsout {

/// Enters games and wins in the player's progress, the moment that they happen.
class Scorekeeper : public QObject
{
    Q_OBJECT

public:
    Scorekeeper(Document &document, const Adviser &adviser, const PackLibrary &packs,
                Preferences &preferences, DataFolder &folder, StorageReporter &reporter);

    /// Enters a first move or a pass, and returns whether there is something for sync() to write.
    bool follow(Document::Change change);

    const Catalogue &catalogue() const { return *m_packs.catalogue(); }
    const Progress &progress() const { return m_store.progress(); }

    /// The level last played, unless it is passed, and otherwise the first that is not. Null once
    /// all are passed.
    const Level *suggestedLevel() const;

    /// The chapter whose last open level, or last level, the game on screen has just passed.
    const Chapter *finishedChapter() const;
    void noteLessonDone(const QString &id);

    /// Writes what is new, and picks up what another running copy has earned.
    void sync();

signals:
    void changed();

private:
    void noteRevealedDaily();

    Document &m_document;
    const Adviser &m_adviser;
    const PackLibrary &m_packs;
    Preferences &m_preferences;
    StorageReporter &m_reporter;
    ProgressStore m_store;
    bool m_hasFinishedChapter = false;
};

} // namespace lightsout
