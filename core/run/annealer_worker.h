#pragma once

#include "core/anneal/annealer.h"
#include "core/run/worker_thread.h"

#include <QElapsedTimer>
#include <QTimer>

#include <optional>

namespace lightsout {

/// The speed, in cycles a second, that stands for "as fast as it can".
constexpr int unlimitedSpeed = 0;

/// The half of AnnealerRunner that lives on the worker thread.
///
/// It works in short slices between which its event loop runs, and has no timer going when there
/// is nothing to do. It sends one snapshot, and no other until that one has been acknowledged.
class AnnealerWorker : public QObject
{
    Q_OBJECT

public:
    AnnealerWorker();

    void start(const Job &job, const Puzzle &puzzle, MoveKind kind, quint64 seed);
    void setSpeed(int cyclesPerSecond);
    void setRunning(bool running);
    void step();
    void lookForAnother();
    void acknowledge();

signals:
    void progressed(quint64 job, const lightsout::AnnealerSnapshot &snapshot);

private:
    bool hasWork() const { return m_annealer && !m_annealer->isSolved() && !m_job.isStopped(); }
    void schedule();
    void runSlice();
    qint64 takeCyclesDue();
    void publish();

    Job m_job;
    std::optional<Annealer> m_annealer;
    int m_speed = unlimitedSpeed;
    bool m_running = true;
    QTimer m_timer{this};
    QElapsedTimer m_sinceLastSlice;
    /// The fraction of a cycle that the last slice left over.
    double m_cyclesOwed = 0;
    bool m_inFlight = false;
    bool m_hasNews = false;
};

} // namespace lightsout
