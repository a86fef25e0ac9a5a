#pragma once

#include "core/board/puzzle.h"
#include "core/run/worker_thread.h"
#include "core/solve/solver_cache.h"

#include <QObject>

namespace lightsout {

/// How far the search for a shorter solution has come. The answer is valid at every stage.
enum class SearchStage {
    NotBegun,
    /// The search goes on, but its best so far is good enough to follow.
    Underway,
    Over,
};

/// The half of ExactRunner that lives on the worker thread.
class ExactWorker : public QObject
{
    Q_OBJECT

public:
    /// Elimination serves every puzzle under the same rules, so only `rulesJob` stops that.
    void solve(const Job &job, const Job &rulesJob, const SharedSolverCache &solvers,
               const Puzzle &puzzle);

signals:
    void answered(quint64 job, const lightsout::Answer &answer, lightsout::SearchStage stage,
                  double done);
};

/// Runs the exact solver on a thread of its own. Only the latest puzzle is ever answered.
class ExactRunner : public QObject
{
    Q_OBJECT

public:
    explicit ExactRunner(SharedSolverCache solvers = std::make_shared<SolverCache>());
    ~ExactRunner() override { stop(); }

    void start(const Puzzle &puzzle);
    void stop();

signals:
    /// While the search is under way, `done` tells how far it has come, from 0 to 1.
    void answered(const lightsout::Answer &answer, lightsout::SearchStage stage, double done);

private:
    WorkerThread<ExactWorker> m_thread;
    SharedSolverCache m_solvers;
    Rules m_rules;
    Job m_rulesJob;
};

} // namespace lightsout
