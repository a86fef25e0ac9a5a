#pragma once

#include "core/storage/data_folder.h"

#include <QObject>
#include <QSet>

namespace lightsout {

/// Tells the player about trouble with the program's own files: each cause once, not at every move.
class StorageReporter : public QObject
{
    Q_OBJECT

public:
    explicit StorageReporter(DataFolder &folder) : m_folder(folder) {}

    /// Reports what has gone wrong since the last call.
    void report();

signals:
    /// Sent from the event loop, since the window may not exist yet when a problem is found.
    void reported(const QString &headline, const QString &detail);

private:
    DataFolder &m_folder;
    QSet<QString> m_reported;
};

} // namespace lightsout
