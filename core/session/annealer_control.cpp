#include "core/session/annealer_control.h"

#include "core/algebra/chase.h"
#include "core/storage/preferences.h"

#include <utility>

namespace lightsout {
namespace {

constexpr std::chrono::seconds betweenStills(2);

} // namespace

AnnealerControl::AnnealerControl(const Adviser &adviser, Preferences &preferences, quint64 seed)
    : m_adviser(adviser)
    , m_preferences(preferences)
    , m_seeds(seed)
{
    m_idleTimer.setSingleShot(true);
    connect(&m_idleTimer, &QTimer::timeout, this, &AnnealerControl::lookForAnother);
    connect(&m_runner, &AnnealerRunner::progressed, this, [this](const AnnealerSnapshot &now) {
        const bool first = std::exchange(m_snapshot, now).cycles == 0;
        if (setsOwnPace() && !m_paused)
            m_pace.follow(now);
        // Without animation, a run shows as a still picture that is renewed now and then.
        if (m_preferences.get(setting::animation) || first || now.solved || now.step || m_paused
            || m_nextStill.hasExpired())
            refresh();
    });

    connect(&adviser, &Adviser::guardDropped, this, &AnnealerControl::restart);
    connect(&adviser, &Adviser::changed, this, &AnnealerControl::refresh);

    connect(&m_pace, &AnnealerPace::changed, this, &AnnealerControl::refresh);
    preferences.follow(setting::idleSeconds, this, [this](int seconds) {
        m_idleTimer.setInterval(std::chrono::seconds(seconds));
    });
    connect(&preferences, &Preferences::changed, this, [this] {
        if (settings() != m_settingsInUse)
            runWithSeed(m_seed);
        else if (speed() != m_speedInUse)
            refresh();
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
    AnnealerSettings settings = storedSettings(m_preferences);
    if (!canChase(m_adviser.game().puzzle()))
        settings.moves = MoveKind::SinglePresses;
    return settings;
}

bool AnnealerControl::setsOwnPace() const
{
    return m_preferences.get(setting::speed) == setting::speed.fallback;
}

int AnnealerControl::speed() const
{
    return setsOwnPace() ? m_pace.speed() : m_preferences.get(setting::speed);
}

void AnnealerControl::setAtFullSize(bool atFullSize)
{
    if (std::exchange(m_isAtFullSize, atFullSize) == atFullSize)
        return;
    if (!atFullSize)
        m_pace.goAtFullPace();
    else if (setsOwnPace() && !m_paused)
        runWithSeed(m_seed);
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
    // Show the state before the first cycle now, so that the previous run disappears at once.
    const int errors = errorsOf(puzzle);
    m_snapshot = {.lights = puzzle.initial,
                  .presses = puzzle.rules.darkBoard(),
                  .errors = errors,
                  .fewestErrors = errors,
                  .temperature = m_settingsInUse.temperature};
    m_runner.stop();
    if (m_isAtFullSize)
        m_pace.startSlowly();
    refresh();
    if (!m_adviser.isGuarded() && !obstacle())
        m_runner.start(puzzle, m_settingsInUse, seed);
}

void AnnealerControl::refresh()
{
    if (std::exchange(m_speedInUse, speed()) != speed())
        m_runner.setSpeed(speed());
    const bool running = !m_paused && !m_unwatched && !(setsOwnPace() && m_pace.isHolding());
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
