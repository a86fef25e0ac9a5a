#pragma once

#include "core/solve/exact_solver.h"

#include <mutex>

namespace lightsout {

/// Keeps the solver of the latest rules, so that work on several threads eliminates only once.
class SolverCache
{
public:
    /// Waits if another thread is making the same solver. May throw Stopped.
    ExactSolver solverFor(const Rules &rules, const StopCheck &shouldStop)
    {
        std::unique_lock choosing(m_mutex);
        if (!m_latest || m_latest->rules != rules) {
            m_latest = std::make_shared<Entry>();
            m_latest->rules = rules;
        }
        const std::shared_ptr<Entry> entry = m_latest;
        choosing.unlock();

        std::unique_lock making(entry->mutex, std::defer_lock);
        while (!making.try_lock_for(std::chrono::milliseconds(10)))
            throwIfStopped(shouldStop);
        return entry->solver ? *entry->solver : entry->solver.emplace(rules, shouldStop);
    }

private:
    struct Entry
    {
        Rules rules;
        std::timed_mutex mutex;
        std::optional<ExactSolver> solver;
    };

    std::mutex m_mutex;
    std::shared_ptr<Entry> m_latest;
};

using SharedSolverCache = std::shared_ptr<SolverCache>;

} // namespace lightsout
