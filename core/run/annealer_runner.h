#pragma once

#include "core/anneal/annealer.h"
#include "core/run/worker_thread.h"

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace lightsout {

/// The speed, in cycles a second, that stands for "as fast as it can".
constexpr int unlimitedSpeed = 0;

/// At such a speed, each snapshot tells its step.
constexpr bool isSlow(int cyclesPerSecond)
{
    return cyclesPerSecond != unlimitedSpeed && cyclesPerSecond <= 5;
}

/// The half of AnnealerRunner that lives on the worker thread.
///
/// It works in short slices between which its event loop runs, and has no timer going when there
/// is nothing to do. It sends one snapshot, and no other until that one has been acknowledged.
class AnnealerWorker : public QObject
{
    Q_OBJECT

public:
    AnnealerWorker();

    void start(const Job &job, const Puzzle &puzzle, const AnnealerSettings &settings,
               quint64 seed);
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

/// Runs the annealer on a thread of its own. Snapshots come at most once a frame, however fast it
/// works and however slowly they are taken, and only ever of the latest puzzle.
class AnnealerRunner : public QObject
{
    Q_OBJECT

public:
    explicit AnnealerRunner(QObject *parent = nullptr);

    /// Abandons the run in progress, if there is one.
    void start(const Puzzle &puzzle, const AnnealerSettings &settings, quint64 seed);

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
