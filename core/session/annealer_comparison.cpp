#include "core/session/annealer_comparison.h"

#include <algorithm>

namespace lightsout {

namespace {

void addRun(AnnealerComparison::Series &series, const Puzzle &puzzle, quint64 seed,
            const StopCheck &shouldStop)
{
    constexpr qint64 slice = AnnealerComparison::cap / 100;
    Annealer annealer(puzzle, series.settings, seed);
    while (!annealer.isSolved() && annealer.cycles() < AnnealerComparison::cap) {
        throwIfStopped(shouldStop);
        annealer.run(slice);
    }
    series.cycles.insert(std::ranges::upper_bound(series.cycles, annealer.cycles()),
                         annealer.cycles());
    series.capped += annealer.isSolved() ? 0 : 1;
}

} // namespace

void AnnealerComparison::start(const Puzzle &puzzle, const std::vector<AnnealerSettings> &settings,
                               quint64 firstSeed)
{
    m_puzzle = puzzle;
    m_firstSeed = firstSeed;
    m_series.clear();
    for (const AnnealerSettings &each : settings)
        m_series.push_back({each});
    startNextRun();
    emit changed();
}

void AnnealerComparison::stop()
{
    m_runner.stop();
    emit changed();
}

void AnnealerComparison::clear()
{
    m_series.clear();
    stop();
}

void AnnealerComparison::follow(const Puzzle &puzzle)
{
    if (!m_series.empty() && puzzle != m_puzzle)
        clear();
}

void AnnealerComparison::startNextRun()
{
    m_runner.start(
        [puzzle = m_puzzle, before = m_series,
         seed = m_firstSeed + runsDone()](const StopCheck &shouldStop) {
            std::vector<Series> after = before;
            for (Series &series : after)
                addRun(series, puzzle, seed, shouldStop);
            return after;
        },
        [this](const std::vector<Series> &after) {
            m_series = after;
            if (runsDone() < runCount)
                startNextRun();
            emit changed();
        });
}

} // namespace lightsout
