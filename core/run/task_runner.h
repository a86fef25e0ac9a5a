#pragma once

#include "core/base/stop_check.h"
#include "core/run/worker_thread.h"

#include <QObject>

#include <functional>

namespace lightsout {

/// Runs one piece of work at a time off the GUI thread. Starting another abandons the last, whose
/// result is then never delivered.
class TaskRunner : public QObject
{
    Q_OBJECT

public:
    /// Calls `work(StopCheck)` on the worker thread, and then `deliver(result)` on this one. The
    /// work must own everything that it uses.
    template <typename Work, typename Deliver>
    void start(const Work &work, const Deliver &deliver)
    {
        const Job job = m_thread.nextJob();
        m_thread.call(&Worker::run, [=, this] {
            if (job.isStopped())
                return;
            try {
                const auto result = work(StopCheck([&job] { return job.isStopped(); }));
                QMetaObject::invokeMethod(this, [=, this] {
                    if (m_thread.isCurrent(job.number))
                        deliver(result);
                });
            } catch (const Stopped &) {
                return; // Nobody waits for it any more.
            }
        });
    }

    void stop() { m_thread.stopJob(); }

private:
    struct Worker : QObject
    {
        void run(const std::function<void()> &task) { task(); }
    };

    WorkerThread<Worker> m_thread;
};

} // namespace lightsout
