#pragma once

#include "core/anneal/annealer.h"
#include "core/run/task_runner.h"

#include <QObject>
#include <QTimer>

namespace lightsout {

/// Solves one puzzle with each of several settings, off the GUI thread: first once, side by side
/// and at a pace that can be watched, and then many times.
class Race : public QObject
{
    Q_OBJECT

public:
    static constexpr int runCount = 200;
    /// A run that takes this many cycles is given up.
    static constexpr qint64 cap = 1'000'000;

    struct Lane
    {
        AnnealerSettings settings;
        /// Of the run that is watched. All lanes have had as many cycles, until they are solved.
        AnnealerSnapshot live;
        /// The cycles of each later run so far, in rising order. One that was given up counts as
        /// `cap`.
        std::vector<qint64> cycles;
        int capped = 0;

        /// The cycles that this share of the runs stayed within. There must be a run.
        qint64 quantile(double share) const
        {
            return cycles[qRound(share * double(cycles.size() - 1))];
        }
    };

    Race();

    /// The watched run has the first seed, and so has the first of the others. If no lane solves
    /// the puzzle in that run, there are no others.
    void start(const Puzzle &puzzle, const std::vector<AnnealerSettings> &settings,
               quint64 firstSeed);
    /// Keeps the results so far.
    void stop();
    void clear();
    /// Clears the results if they are those of another puzzle.
    void follow(const Puzzle &puzzle);

    bool isRunning() const { return m_runner.isBusy() || m_frameTimer.isActive(); }
    int runsDone() const { return m_lanes.empty() ? 0 : int(m_lanes.front().cycles.size()); }
    const std::vector<Lane> &lanes() const { return m_lanes; }

signals:
    void changed();

private:
    void advanceLiveRun();
    void takeLiveRun(const std::vector<Annealer> &annealers);
    void startNextRun();

    Puzzle m_puzzle;
    quint64 m_firstSeed = 0;
    std::vector<Lane> m_lanes;
    std::vector<Annealer> m_annealers;
    /// The cycles that the watched run is due to have had.
    double m_due = 0;
    QTimer m_frameTimer;
    TaskRunner m_runner;
};

} // namespace lightsout
