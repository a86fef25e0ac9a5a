#pragma once

#include <QThread>

#include <atomic>
#include <memory>
#include <utility>

namespace lightsout {

/// One piece of background work: its number, and a stop flag of its own.
///
/// A busy worker does not see queued calls, so it is stopped through the flag. A queued result
/// still arrives after that, so results carry the job's number and are checked on delivery.
struct Job
{
    quint64 number = 0;
    std::shared_ptr<std::atomic<bool>> stopFlag = std::make_shared<std::atomic<bool>>(false);

    bool isStopped() const { return *stopFlag; }
};

/// A thread that owns one worker object and has at most one current job.
template <typename Worker>
class WorkerThread
{
public:
    WorkerThread()
    {
        m_worker->moveToThread(&m_thread);
        QObject::connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread.start();
    }

    ~WorkerThread()
    {
        stopJob();
        m_thread.quit();
        m_thread.wait();
    }

    Q_DISABLE_COPY_MOVE(WorkerThread)

    /// For connecting to its signals only.
    const Worker *worker() const { return m_worker; }

    /// Queues a call to a member function of the worker, with copies of the arguments.
    template <typename Method, typename... Arguments>
    void call(Method method, Arguments... arguments)
    {
        QMetaObject::invokeMethod(m_worker,
                                  [worker = m_worker, method, ... copies = std::move(arguments)] {
                                      (worker->*method)(copies...);
                                  });
    }

    /// Stops the current job and gives the next.
    Job nextJob()
    {
        stopJob();
        return m_job = {m_job.number + 1};
    }

    void stopJob() { *m_job.stopFlag = true; }
    bool isCurrent(quint64 number) const { return number == m_job.number && !m_job.isStopped(); }

private:
    QThread m_thread;
    Worker *m_worker = new Worker;
    Job m_job;
};

} // namespace lightsout
