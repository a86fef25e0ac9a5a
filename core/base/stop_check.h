#pragma once

#include <chrono>
#include <functional>
#include <utility>

namespace lightsout {

/// Asked often during a long search; true ends it. An empty one never does.
using StopCheck = std::function<bool()>;

/// Thrown by work that is stopped before it has any result to give.
struct Stopped
{
};

inline void throwIfStopped(const StopCheck &shouldStop)
{
    if (shouldStop && shouldStop())
        throw Stopped();
}

/// How long to look for the shortest solution unless told otherwise.
constexpr std::chrono::seconds defaultSearchTime{10};

/// Stops once the time is up, or sooner if the other check says so.
inline StopCheck stopAfter(std::chrono::duration<double> limit, StopCheck other = {})
{
    return [start = std::chrono::steady_clock::now(), limit, other = std::move(other)] {
        return std::chrono::steady_clock::now() - start >= limit || (other && other());
    };
}

/// Stops once it has been asked this often, which is the same on every machine.
inline StopCheck stopAfterChecks(double limit, StopCheck other = {})
{
    return [checks = 0.0, limit, other = std::move(other)]() mutable {
        return ++checks > limit || (other && other());
    };
}

/// Counts the steps of a search, and asks a StopCheck only now and then.
class StepCounter
{
public:
    static constexpr int stepsBetweenChecks = 1024;

    explicit StepCounter(const StopCheck &shouldStop) : m_shouldStop(shouldStop) {}

    /// False once the search has to end.
    bool step()
    {
        if (!m_stopped && ++m_steps % stepsBetweenChecks == 0 && m_shouldStop)
            m_stopped = m_shouldStop();
        return !m_stopped;
    }
    bool isStopped() const { return m_stopped; }
    long long steps() const { return m_steps; }

private:
    const StopCheck &m_shouldStop;
    long long m_steps = 0;
    bool m_stopped = false;
};

} // namespace lightsout
