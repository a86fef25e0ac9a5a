#pragma once

#include "core/run/annealer_worker.h"

#include <QObject>

namespace lightsout {

/// Runs the annealer on a thread of its own. Snapshots come at most once a frame, however fast it
/// works and however slowly they are taken, and only ever of the latest puzzle.
class AnnealerRunner : public QObject
{
    Q_OBJECT

public:
    explicit AnnealerRunner(QObject *parent = nullptr);

    /// Abandons the run in progress, if there is one.
    void start(const Puzzle &puzzle, MoveKind kind, quint64 seed);

    void stop() { m_thread.stopJob(); }

    void setSpeed(int cyclesPerSecond)
    {
        m_thread.call(&AnnealerWorker::setSpeed, cyclesPerSecond);
    }
    /// Holds for later runs too.
    void setRunning(bool running) { m_thread.call(&AnnealerWorker::setRunning, running); }
    void step() { m_thread.call(&AnnealerWorker::step); }
    void lookForAnother() { m_thread.call(&AnnealerWorker::lookForAnother); }

signals:
    void progressed(const lightsout::AnnealerSnapshot &snapshot);

private:
    WorkerThread<AnnealerWorker> m_thread;
};

} // namespace lightsout
