#include "core/run/exact_runner.h"

#include "core/solve/plan.h"

#include <QDeadlineTimer>

namespace lightsout {
namespace {

/// With this few solutions, the search ends before a first answer could be shown.
constexpr std::int64_t instantSolutions = 1 << 16;
/// This is also the longest that a hint waits for the search.
constexpr std::chrono::milliseconds timeBetweenReports{500};
constexpr std::chrono::seconds searchTimeInWindow{30};

} // namespace

void ExactWorker::solve(const Job &job, const Job &rulesJob, const SharedSolverCache &solvers,
                        const Puzzle &puzzle)
{
    if (job.isStopped())
        return;

    std::optional<ExactSolver> solver;
    try {
        solver = solvers->solverFor(puzzle.rules, [&] { return rulesJob.isStopped(); });
    } catch (const Stopped &) {
        return;
    }

    const Answer first = anyPlan(*solver, puzzle);
    // The search for an order makes no reports, so its first plan is the one to follow meanwhile.
    if (puzzle.rules.isOrdered() && first.solvable && !first.minimal)
        emit answered(job.number, first, SearchStage::Underway, 0);
    else if (!puzzle.rules.isOrdered() && first.solutions.capped() > instantSolutions)
        emit answered(job.number, first, SearchStage::NotBegun, 0);

    QDeadlineTimer nextReport(timeBetweenReports);
    const auto report = [&](double done, const std::function<Board()> &best) {
        if (!nextReport.hasExpired())
            return;
        Answer soFar = first;
        soFar.presses = best();
        emit answered(job.number, soFar, SearchStage::Underway, done);
        nextReport.setRemainingTime(timeBetweenReports);
    };
    const Answer best =
        shortestPlan(*solver, puzzle, first,
                     stopAfter(searchTimeInWindow, [&] { return job.isStopped(); }), report);
    emit answered(job.number, best, SearchStage::Over, 1);
}

ExactRunner::ExactRunner(SharedSolverCache solvers) : m_solvers(std::move(solvers))
{
    connect(m_thread.worker(), &ExactWorker::answered, this,
            [this](quint64 job, const Answer &answer, SearchStage stage, double done) {
                if (m_thread.isCurrent(job))
                    emit answered(answer, stage, done);
            });
}

void ExactRunner::start(const Puzzle &puzzle)
{
    if (std::exchange(m_rules, puzzle.rules) != puzzle.rules)
        stop();
    m_thread.call(&ExactWorker::solve, m_thread.nextJob(), m_rulesJob, m_solvers, puzzle);
}

void ExactRunner::stop()
{
    m_thread.stopJob();
    *std::exchange(m_rulesJob, {}).stopFlag = true;
}

} // namespace lightsout
