#include "core/run/exact_runner.h"

namespace lightsout {
namespace {

/// Up to here the search is over before a first answer could be shown.
constexpr int instantNullity = 16;

} // namespace

void ExactWorker::solve(const Job &job, const Puzzle &puzzle)
{
    if (job.isStopped())
        return;
    if (!m_solver || m_solver->rules() != puzzle.rules)
        m_solver.emplace(puzzle.rules);

    const Answer first = m_solver->solve(puzzle.initial, puzzle.final);
    if (first.solvable && first.nullity > instantNullity)
        emit answered(job.number, first, false);

    const StopCheck outOfTime = stopAfter(defaultSearchTime);
    const Answer best = m_solver->shortened(first, [&] { return job.isStopped() || outOfTime(); });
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
