#pragma once

#include "core/search/search.h"

#include <QElapsedTimer>
#include <QString>

namespace lightsout::cli {

/// While it lives, Ctrl+C ends the work instead of the program, and a terminal shows that the work
/// goes on.
class LongWork
{
public:
    explicit LongWork(QString activity);
    ~LongWork();
    Q_DISABLE_COPY_MOVE(LongWork)

    /// For the work to ask often.
    StopCheck stopCheck();
    /// Lets a search add how far it has come.
    SearchWatcher watcher();

private:
    void show(const QString &line);

    QString m_activity;
    std::optional<double> m_done;
    QElapsedTimer m_clock;
    qint64 m_shownSeconds = 0;
    qsizetype m_shownLength = 0;
    void (*m_earlierHandler)(int);
};

/// Whether Ctrl+C has ended any such work.
bool wasInterrupted();

} // namespace lightsout::cli
