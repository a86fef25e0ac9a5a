#pragma once

#include "core/board/puzzle.h"
#include "core/run/worker_thread.h"
#include "core/solve/exact_solver.h"

#include <QObject>

#include <optional>

namespace lightsout {

/// How far the search for a shorter solution has come. The answer is valid at every stage.
enum class SearchStage {
    NotBegun,
    /// It goes on, but the answer is good enough to follow.
    Underway,
    Over,
};

/// The half of ExactRunner that lives on the worker thread.
class ExactWorker : public QObject
{
    Q_OBJECT

public:
    void solve(const Job &job, const Puzzle &puzzle);

signals:
    void answered(quint64 job, const lightsout::Answer &answer, lightsout::SearchStage stage,
                  double done);

private:
    /// Kept for as long as the rules stay the same.
    std::optional<ExactSolver> m_solver;
};

/// Runs the exact solver on a thread of its own. Only the latest puzzle is ever answered.
class ExactRunner : public QObject
{
    Q_OBJECT

public:
    explicit ExactRunner(QObject *parent = nullptr);

    void start(const Puzzle &puzzle);
    void stop() { m_thread.stopJob(); }

signals:
    /// While the search is under way, `done` tells how far it has come, from 0 to 1.
    void answered(const lightsout::Answer &answer, lightsout::SearchStage stage, double done);

private:
    WorkerThread<ExactWorker> m_thread;
};

} // namespace lightsout
