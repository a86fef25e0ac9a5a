#pragma once

#include "core/storage/storage_problem.h"

#include <QObject>
#include <QSet>

#include <vector>

namespace lightsout {

/// Tells the player about trouble with the program's own files: each cause once, not at every move.
class StorageReporter : public QObject
{
    Q_OBJECT

public:
    void report(const std::vector<StorageProblem> &problems);

signals:
    /// Sent from the event loop, since the window may not exist yet when a problem is found.
    void reported(const QString &headline, const QString &detail);

private:
    QSet<QString> m_reported;
};

} // namespace lightsout
