#pragma once

#include "core/base/stop_check.h"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <thread>
#include <vector>

namespace lightsout {

/// Shares numbered pieces of work among all the cores, and lets any of them ask whether to stop.
class Crew
{
public:
    explicit Crew(StopCheck shouldStop) : m_shouldStop(std::move(shouldStop)) {}

    /// Each thread calls `makeWorker` once, and what that returns with the numbers that it gets.
    template <typename MakeWorker>
    void forEach(std::uint64_t count, const MakeWorker &makeWorker)
    {
        constexpr std::uint64_t leastForAThread = 8;
        constexpr std::uint64_t numbersBetweenChecks = 16;
        m_count = std::max<std::uint64_t>(count, 1);
        const auto work = [&] {
            auto worker = makeWorker();
            for (std::uint64_t number = m_next++; number < count && !m_stopped; number = m_next++) {
                worker(number);
                if (number + 1 < count && number % numbersBetweenChecks == 0)
                    goesOn();
            }
        };
        static const std::uint64_t cores = std::thread::hardware_concurrency();
        std::vector<std::thread> helpers;
        for (std::uint64_t threads = 1; threads < std::min(cores, count / leastForAThread);
             ++threads)
            helpers.emplace_back(work);
        work();
        for (std::thread &helper : helpers)
            helper.join();
        m_next = 0;
    }

    /// Asks the StopCheck, unless another thread is doing so.
    bool goesOn()
    {
        if (const std::unique_lock asking(m_mutex, std::try_to_lock);
            asking && !m_stopped && m_shouldStop)
            m_stopped = m_shouldStop();
        return !m_stopped;
    }
    bool isStopped() const { return m_stopped; }
    /// How much of the present forEach() has been begun, from 0 to 1.
    double done() const { return std::min(1.0, double(m_next) / double(m_count)); }

private:
    StopCheck m_shouldStop;
    std::mutex m_mutex;
    std::atomic<bool> m_stopped = false;
    std::atomic<std::uint64_t> m_next = 0;
    std::uint64_t m_count = 1;
};

} // namespace lightsout
