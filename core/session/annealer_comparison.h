#pragma once

#include "core/anneal/annealer.h"
#include "core/run/task_runner.h"

#include <QObject>

namespace lightsout {

/// Solves one puzzle many times with each of several settings, off the GUI thread.
class AnnealerComparison : public QObject
{
    Q_OBJECT

public:
    static constexpr int runCount = 200;
    /// A run that takes this many cycles is given up.
    static constexpr qint64 cap = 1'000'000;

    struct Series
    {
        AnnealerSettings settings;
        /// The cycles of each run so far, in rising order. A run that was given up counts as `cap`.
        std::vector<qint64> cycles;
        int capped = 0;

        /// The cycles that this share of the runs stayed within. There must be a run.
        qint64 quantile(double share) const
        {
            return cycles[qRound(share * double(cycles.size() - 1))];
        }
    };

    /// Run number n, from 0, has the seed `firstSeed` + n under every setting.
    void start(const Puzzle &puzzle, const std::vector<AnnealerSettings> &settings,
               quint64 firstSeed);
    /// Keeps the runs so far.
    void stop();
    void clear();
    /// Clears the results if they are those of another puzzle.
    void follow(const Puzzle &puzzle);

    bool isRunning() const { return m_runner.isBusy(); }
    int runsDone() const { return m_series.empty() ? 0 : int(m_series.front().cycles.size()); }
    const std::vector<Series> &series() const { return m_series; }

signals:
    void changed();

private:
    void startNextRun();

    Puzzle m_puzzle;
    quint64 m_firstSeed = 0;
    std::vector<Series> m_series;
    TaskRunner m_runner;
};

} // namespace lightsout
