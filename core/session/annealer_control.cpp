#include "core/session/annealer_control.h"

#include "core/algebra/chase.h"
#include "core/storage/preferences.h"

#include <utility>

namespace lightsout {
namespace {

constexpr std::chrono::seconds betweenStills(2);

} // namespace

double coolingFactor(int step)
{
    constexpr std::array factors{1.0, 0.9999999, 0.999999, 0.99999, 0.9999, 0.999, 0.99};
    return factors[step];
}

AnnealerControl::AnnealerControl(const Adviser &adviser, Preferences &preferences, quint64 seed)
    : m_adviser(adviser)
    , m_preferences(preferences)
    , m_seeds(seed)
{
    m_idleTimer.setSingleShot(true);
    connect(&m_idleTimer, &QTimer::timeout, this, &AnnealerControl::lookForAnother);
    connect(&m_runner, &AnnealerRunner::progressed, this, [this](const AnnealerSnapshot &now) {
        const bool first = std::exchange(m_snapshot, now).cycles == 0;
        // Without animation, a run shows as a still picture that is renewed now and then.
        if (m_preferences.get(setting::animation) || first || now.solved || m_paused
            || m_nextStill.hasExpired())
            refresh();
    });

    connect(&adviser, &Adviser::guardDropped, this, &AnnealerControl::restart);
    connect(&adviser, &Adviser::changed, this, &AnnealerControl::refresh);

    preferences.follow(setting::speed, this, [this](int speed) { m_runner.setSpeed(speed); });
    preferences.follow(setting::idleSeconds, this, [this](int seconds) {
        m_idleTimer.setInterval(std::chrono::seconds(seconds));
    });
    connect(&preferences, &Preferences::changed, this, [this] {
        if (settings() != m_settingsInUse)
            runWithSeed(m_seed);
    });
    restart();
}

std::optional<AnnealerControl::Obstacle> AnnealerControl::obstacle() const
{
    constexpr int mostAnnealedCells = 10'000;
    const Rules &rules = m_adviser.game().rules();
    if (rules.size.cellCount() > mostAnnealedCells)
        return Obstacle::TooLarge;
    if (rules.isOrdered())
        return Obstacle::Ordered;
    if (rules.hasDialRules())
        return Obstacle::DialRules;
    return rules.isPlayable() ? std::nullopt : std::optional(Obstacle::NoButton);
}

void AnnealerControl::setPaused(bool paused)
{
    m_paused = paused;
    refresh();
}

void AnnealerControl::step()
{
    setPaused(true);
    m_runner.step();
}

void AnnealerControl::setUnwatched(bool unwatched)
{
    if (std::exchange(m_unwatched, unwatched) != unwatched)
        refresh();
}

bool AnnealerControl::canLookForAnother() const
{
    const std::optional<Answer> &answer = m_adviser.answer();
    return m_snapshot.solved && !m_adviser.game().isAtGoal() && answer
           && std::ssize(m_snapshot.solutions) < answer->solutions.capped();
}

void AnnealerControl::lookForAnother()
{
    if (!canLookForAnother())
        return;
    m_snapshot.solved = false;
    m_runner.lookForAnother();
    setPaused(false);
}

AnnealerSettings AnnealerControl::settings() const
{
    const bool chased =
        m_preferences.get(setting::chasedRows) && canChase(m_adviser.game().puzzle());
    return {chased ? MoveKind::ChasedRows : MoveKind::SinglePresses,
            m_preferences.get(setting::pokeAfter), m_preferences.get(setting::pokeSize),
            m_preferences.get(setting::temperature) / 10.0,
            coolingFactor(m_preferences.get(setting::cooling))};
}

void AnnealerControl::follow()
{
    if (m_adviser.isGuarded() || m_puzzle != m_adviser.game().remainingPuzzle())
        restart();
}

void AnnealerControl::restart()
{
    // Short enough to be noted down and typed in again.
    runWithSeed(m_seeds.below(1'000'000));
}

void AnnealerControl::runWithSeed(int seed)
{
    const Puzzle puzzle = m_adviser.game().remainingPuzzle();
    m_seed = seed;
    m_puzzle = m_adviser.isGuarded() ? std::nullopt : std::optional(puzzle);
    m_settingsInUse = settings();
    if (m_adviser.isGuarded() || obstacle())
        m_runner.stop();
    else
        m_runner.start(puzzle, m_settingsInUse, seed);

    // Show the state before the first cycle now, so that the previous run disappears at once.
    const int errors = errorsOf(puzzle);
    m_snapshot = {.lights = puzzle.initial,
                  .presses = puzzle.rules.darkBoard(),
                  .errors = errors,
                  .fewestErrors = errors,
                  .temperature = m_settingsInUse.temperature};
    refresh();
}

void AnnealerControl::refresh()
{
    const bool running = !m_paused && !m_unwatched;
    if (std::exchange(m_running, running) != running)
        m_runner.setRunning(running);

    if (!running || !canLookForAnother())
        m_idleTimer.stop();
    else if (!m_idleTimer.isActive())
        m_idleTimer.start();
    m_nextStill.setRemainingTime(betweenStills);
    emit changed();
}

} // namespace lightsout
