#pragma once

#include "core/game/level.h"
#include "core/io/progress_store.h"
#include "ui/control/adviser.h"
#include "ui/control/storage_reporter.h"

namespace lightsout {

/// Enters games and wins in the player's progress, the moment that they happen.
class Scorekeeper : public QObject
{
    Q_OBJECT

public:
    Scorekeeper(Document &document, const Adviser &adviser, const QString &folder,
                StorageReporter &reporter);

    const Progress &progress() const { return m_store.progress(); }

    /// The first level without stars past the highest one passed, so that a level that was skipped
    /// comes up again only at the end. Null once all are passed.
    const Level *suggestedLevel() const;

    /// Picks up what another running copy has earned.
    void sync();

signals:
    void changed();

private:
    void score(bool firstMove);

    Document &m_document;
    const Adviser &m_adviser;
    StorageReporter &m_reporter;
    ProgressStore m_store;
};

} // namespace lightsout
