#include "core/session/race.h"

#include <algorithm>

namespace lightsout {

namespace {

/// Each frame has this many times the cycles of the last, which makes ten times in about two
/// seconds.
constexpr double growth = 1.06;

void runUpTo(Annealer &annealer, qint64 cycles, const StopCheck &shouldStop)
{
    constexpr qint64 slice = Race::cap / 100;
    while (!annealer.isSolved() && annealer.cycles() < cycles) {
        throwIfStopped(shouldStop);
        annealer.run(std::min<qint64>(slice, cycles - annealer.cycles()));
    }
}

void addRun(Race::Lane &lane, const Puzzle &puzzle, quint64 seed, const StopCheck &shouldStop)
{
    Annealer annealer(puzzle, lane.settings, seed);
    runUpTo(annealer, Race::cap, shouldStop);
    lane.cycles.insert(std::ranges::upper_bound(lane.cycles, annealer.cycles()), annealer.cycles());
    lane.capped += annealer.isSolved() ? 0 : 1;
}

} // namespace

Race::Race()
{
    m_frameTimer.setSingleShot(true);
    m_frameTimer.setInterval(std::chrono::milliseconds(50));
    connect(&m_frameTimer, &QTimer::timeout, this, &Race::advanceLiveRun);
}

void Race::start(const Puzzle &puzzle, const std::vector<AnnealerSettings> &settings,
                 quint64 firstSeed)
{
    m_runner.stop();
    m_puzzle = puzzle;
    m_firstSeed = firstSeed;
    m_due = 2;
    m_lanes.clear();
    std::vector<Annealer> annealers;
    for (const AnnealerSettings &each : settings) {
        m_lanes.push_back({each});
        annealers.emplace_back(puzzle, each, firstSeed);
    }
    takeLiveRun(annealers);
}

void Race::stop()
{
    m_frameTimer.stop();
    m_runner.stop();
    emit changed();
}

void Race::clear()
{
    m_lanes.clear();
    stop();
}

void Race::follow(const Puzzle &puzzle)
{
    if (!m_lanes.empty() && puzzle != m_puzzle)
        clear();
}

void Race::advanceLiveRun()
{
    m_due = std::min(m_due * growth, double(cap));
    m_runner.start(
        [before = m_annealers, due = qint64(m_due)](const StopCheck &shouldStop) {
            std::vector<Annealer> after = before;
            for (Annealer &annealer : after)
                runUpTo(annealer, due, shouldStop);
            return after;
        },
        [this](const std::vector<Annealer> &after) { takeLiveRun(after); });
}

void Race::takeLiveRun(const std::vector<Annealer> &annealers)
{
    m_annealers = annealers;
    for (std::size_t lane = 0; lane < m_lanes.size(); ++lane)
        m_lanes[lane].live = annealers[lane].snapshot();
    if (m_due < cap && !std::ranges::all_of(annealers, &Annealer::isSolved))
        m_frameTimer.start();
    else if (std::ranges::any_of(annealers, &Annealer::isSolved))
        startNextRun();
    emit changed();
}

void Race::startNextRun()
{
    m_runner.start(
        [puzzle = m_puzzle, before = m_lanes,
         seed = m_firstSeed + runsDone()](const StopCheck &shouldStop) {
            std::vector<Lane> after = before;
            for (Lane &lane : after)
                addRun(lane, puzzle, seed, shouldStop);
            return after;
        },
        [this](const std::vector<Lane> &after) {
            m_lanes = after;
            if (runsDone() < runCount)
                startNextRun();
            emit changed();
        });
}

} // namespace lightsout
