#include "core/run/annealer_runner.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <limits>

namespace lightsout {

namespace {

/// Thirty snapshots a second look smooth, and leave most of every frame to the player.
constexpr std::chrono::milliseconds snapshotInterval{33};

using namespace std::chrono_literals;

constexpr auto sliceLength = 10ms;
constexpr qint64 cyclesBetweenChecks = 4096;

} // namespace

AnnealerRunner::AnnealerRunner(QObject *parent) : QObject(parent)
{
    connect(m_thread.worker(), &AnnealerWorker::progressed, this,
            [this](quint64 job, const AnnealerSnapshot &snapshot) {
                QTimer::singleShot(snapshotInterval, this,
                                   [this] { m_thread.call(&AnnealerWorker::acknowledge); });
                if (m_thread.isCurrent(job))
                    emit progressed(snapshot);
            });
}

void AnnealerRunner::start(const Puzzle &puzzle, const AnnealerSettings &settings, quint64 seed)
{
    m_thread.call(&AnnealerWorker::start, m_thread.nextJob(), puzzle, settings, seed);
}

AnnealerWorker::AnnealerWorker()
{
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &AnnealerWorker::runSlice);
}

void AnnealerWorker::start(const Job &job, const Puzzle &puzzle, const AnnealerSettings &settings,
                           quint64 seed)
{
    if (job.isStopped())
        return;
    m_job = job;
    m_annealer.emplace(puzzle, settings, seed);
    schedule();
    publish();
}

void AnnealerWorker::setSpeed(int cyclesPerSecond)
{
    m_speed = cyclesPerSecond;
    schedule();
}

void AnnealerWorker::setRunning(bool running)
{
    m_running = running;
    schedule();
}

void AnnealerWorker::step()
{
    if (!hasWork())
        return;
    m_annealer->step();
    publish();
}

void AnnealerWorker::lookForAnother()
{
    if (!m_annealer)
        return;
    m_annealer->lookForAnother();
    schedule();
    publish();
}

void AnnealerWorker::acknowledge()
{
    m_inFlight = false;
    if (m_hasNews)
        publish();
}

void AnnealerWorker::schedule()
{
    if (!m_running || !hasWork()) {
        m_timer.stop();
        return;
    }
    m_cyclesOwed = 0;
    m_sinceLastSlice.start();
    m_timer.start(m_speed == unlimitedSpeed ? 0ms : std::max(sliceLength, 1000ms / m_speed));
}

void AnnealerWorker::runSlice()
{
    if (isSlow(m_speed)) {
        step();
        if (!hasWork())
            m_timer.stop();
        return;
    }
    // Cycles that do not fit into the slice are skipped, not caught up: the speed is an upper
    // limit.
    const QDeadlineTimer deadline(sliceLength, Qt::PreciseTimer);
    for (qint64 due = takeCyclesDue(); due > 0 && hasWork() && !deadline.hasExpired();
         due -= cyclesBetweenChecks)
        m_annealer->run(std::min(due, cyclesBetweenChecks));
    if (!hasWork())
        m_timer.stop();
    publish();
}

qint64 AnnealerWorker::takeCyclesDue()
{
    if (m_speed == unlimitedSpeed)
        return std::numeric_limits<qint64>::max();
    m_cyclesOwed += double(m_sinceLastSlice.restart()) * m_speed / 1000;
    const qint64 due = qRound64(m_cyclesOwed);
    m_cyclesOwed -= double(due);
    return due;
}

void AnnealerWorker::publish()
{
    m_hasNews = m_inFlight;
    if (m_inFlight)
        return;
    m_inFlight = true;
    emit progressed(m_job.number, m_annealer->snapshot());
}

} // namespace lightsout
