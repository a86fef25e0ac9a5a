#include "core/run/exact_runner.h"

namespace lightsout {
namespace {

/// Up to here the search is over before a first answer could be shown.
constexpr std::int64_t instantSolutions = 1 << 16;
/// No hint is kept waiting for longer.
constexpr std::chrono::milliseconds earlySearchTime{700};

} // namespace

void ExactWorker::solve(const Job &job, const Puzzle &puzzle)
{
    if (job.isStopped())
        return;
    if (!m_solver || m_solver->rules() != puzzle.rules)
        m_solver.emplace(puzzle.rules);

    const Answer first = m_solver->solve(puzzle.initial, puzzle.final);
    if (first.solutions.capped() > instantSolutions)
        emit answered(job.number, first, SearchStage::NotBegun);

    const StopCheck stopped = [&] { return job.isStopped(); };
    const Answer early = m_solver->shortened(first, stopAfter(earlySearchTime, stopped));
    if (early.solvable && !early.minimal)
        emit answered(job.number, early, SearchStage::Underway);
    emit answered(job.number, m_solver->shortened(early, stopAfter(defaultSearchTime, stopped)),
                  SearchStage::Over);
}

ExactRunner::ExactRunner(QObject *parent) : QObject(parent)
{
    connect(m_thread.worker(), &ExactWorker::answered, this,
            [this](quint64 job, const Answer &answer, SearchStage stage) {
                if (m_thread.isCurrent(job))
                    emit answered(answer, stage);
            });
}

void ExactRunner::start(const Puzzle &puzzle)
{
    m_thread.call(&ExactWorker::solve, m_thread.nextJob(), puzzle);
}

} // namespace lightsout
