#pragma once

#include "core/base/stop_check.h"

#include <QSemaphore>
#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace lightsout {

/// What the threads of a parallel loop share: a StopCheck that any of them may ask, and how far
/// the loop has come.
class LoopControl
{
public:
    explicit LoopControl(StopCheck shouldStop) : m_shouldStop(std::move(shouldStop)) {}

    /// Asks the StopCheck, unless another thread is doing so.
    bool goesOn()
    {
        if (const std::unique_lock asking(m_mutex, std::try_to_lock);
            asking && !m_stopped && m_shouldStop)
            m_stopped = m_shouldStop();
        return !m_stopped;
    }

    bool isStopped() const { return m_stopped; }

    /// The part of the current loop that has been begun, from 0 to 1.
    double done() const
    {
        return std::min(1.0, double(next) / double(std::max<std::uint64_t>(count, 1)));
    }

    // Set by parallelFor().
    std::atomic<std::uint64_t> next = 0;
    std::uint64_t count = 0;

private:
    StopCheck m_shouldStop;
    std::mutex m_mutex;
    std::atomic<bool> m_stopped = false;
};

/// Shares the numbers below `count` among this thread and the idle ones of Qt's pool. Each thread
/// calls `makeWorker` once, and then calls the result with every number that it gets.
template <typename MakeWorker>
void parallelFor(std::uint64_t count, LoopControl &control, const MakeWorker &makeWorker)
{
    constexpr std::uint64_t leastForAThread = 8;
    constexpr std::uint64_t numbersBetweenChecks = 16;
    std::atomic<std::uint64_t> &next = control.next;
    control.count = count;
    const auto work = [&] {
        auto worker = makeWorker();
        for (std::uint64_t number = next++; number < count && !control.isStopped();
             number = next++) {
            worker(number);
            if (number + 1 < count && number % numbersBetweenChecks == 0)
                control.goesOn();
        }
    };

    static const std::uint64_t cores = QThread::idealThreadCount();
    const auto finished = std::make_shared<QSemaphore>();
    const auto help = [&work, finished] {
        work();
        finished->release();
    };
    int helpers = 0;
    while (helpers + 1U < std::min(cores, count / leastForAThread)
           && QThreadPool::globalInstance()->tryStart(help))
        ++helpers;
    work();
    finished->acquire(helpers);
    next = 0;
}

} // namespace lightsout
