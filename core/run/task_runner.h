#pragma once

#include "core/base/stop_check.h"

#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace lightsout {

/// Calls `work(StopCheck)` on a thread of Qt's pool. Cancelling the future makes the check true.
/// The work must own everything that it uses.
template <typename Work>
auto runInPool(const Work &work)
{
    // The window's few tasks may be long, and must not wait for each other.
    constexpr int tasksAtOnce = 8;
    QThreadPool *pool = QThreadPool::globalInstance();
    pool->setMaxThreadCount(QThread::idealThreadCount() + tasksAtOnce);

    const auto promise = std::make_shared<QPromise<std::invoke_result_t<Work, StopCheck>>>();
    promise->start();
    pool->start([promise, work] {
        try {
            promise->addResult(work([&] { return promise->isCanceled(); }));
        } catch (const Stopped &) {
            promise->future().cancel();
        }
        promise->finish();
    });
    return promise->future();
}

/// Runs one such task at a time. Starting another abandons the last, whose result is then never
/// delivered.
class TaskRunner
{
public:
    TaskRunner() = default;
    ~TaskRunner() { stop(); }
    Q_DISABLE_COPY_MOVE(TaskRunner)

    /// `deliver(result)` is called on this thread.
    template <typename Work, typename Deliver>
    void start(const Work &work, const Deliver &deliver)
    {
        stop();
        auto *watcher = new QFutureWatcher<std::invoke_result_t<Work, StopCheck>>;
        m_watcher = watcher;
        QObject::connect(watcher, &QFutureWatcherBase::resultReadyAt, watcher, [=, this] {
            const auto result = watcher->result();
            stop();
            deliver(result);
        });
        watcher->setFuture(runInPool(work));
    }

    void stop()
    {
        if (QFutureWatcherBase *watcher = std::exchange(m_watcher, nullptr)) {
            watcher->disconnect();
            watcher->cancel();
            watcher->deleteLater();
        }
    }

    bool isBusy() const { return m_watcher != nullptr; }

private:
    QFutureWatcherBase *m_watcher = nullptr;
};

} // namespace lightsout
