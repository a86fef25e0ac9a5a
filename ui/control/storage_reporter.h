#pragma once

#include "core/io/storage_problem.h"

#include <QCoreApplication>
#include <QSet>

#include <vector>

class QWidget;

namespace lightsout {

/// Tells the player about trouble with the program's own files: each cause once, not at every move.
class StorageReporter
{
public:
    explicit StorageReporter(QWidget *window) : m_window(window) {}

    void report(const std::vector<StorageProblem> &problems);

private:
    QWidget *m_window;
    QSet<QString> m_reported;

    Q_DECLARE_TR_FUNCTIONS(lightsout::StorageReporter)
};

} // namespace lightsout
