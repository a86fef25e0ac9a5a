#include "core/run/exact_runner.h"

namespace lightsout {
namespace {

/// Up to here the search is over before a first answer could be shown.
constexpr std::int64_t instantSolutions = 1 << 16;

} // namespace

void ExactWorker::solve(const Job &job, const Puzzle &puzzle)
{
    if (job.isStopped())
        return;
    if (!m_solver || m_solver->rules() != puzzle.rules)
        m_solver.emplace(puzzle.rules);

    const Answer first = m_solver->solve(puzzle.initial, puzzle.final);
    if (first.solutions.capped() > instantSolutions)
        emit answered(job.number, first, false);

    const Answer best =
        m_solver->shortened(first, stopAfter(defaultSearchTime, [&] { return job.isStopped(); }));
    emit answered(job.number, best, true);
}

ExactRunner::ExactRunner(QObject *parent) : QObject(parent)
{
    connect(m_thread.worker(), &ExactWorker::answered, this,
            [this](quint64 job, const Answer &answer, bool settled) {
                if (m_thread.isCurrent(job))
                    emit answered(answer, settled);
            });
}

void ExactRunner::start(const Puzzle &puzzle)
{
    m_thread.call(&ExactWorker::solve, m_thread.nextJob(), puzzle);
}

} // namespace lightsout
