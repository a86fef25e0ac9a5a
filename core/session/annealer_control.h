#pragma once

#include "core/base/random.h"
#include "core/run/annealer_runner.h"
#include "core/session/adviser.h"
#include "core/session/annealer_methods.h"
#include "core/session/annealer_pace.h"

#include <QDeadlineTimer>

namespace lightsout {

/// Keeps the annealer working on the board on screen, and decides when it rests.
class AnnealerControl : public QObject
{
    Q_OBJECT

public:
    enum class Obstacle {
        /// It would get nowhere, and drawing it would slow the window down.
        TooLarge,
        Ordered,
        DialRules,
        NoButton,
    };

    AnnealerControl(const Adviser &adviser, Preferences &preferences, quint64 seed);

    /// Begins a run on the board on screen, with a new seed.
    void restart();
    /// The same, unless its run is on that board already.
    void follow();
    /// The same seed and settings give the same run, here and on the command line.
    void runWithSeed(int seed);
    int seed() const { return m_seed; }

    /// The player's settings, as far as the puzzle on screen allows them.
    AnnealerSettings settings() const;

    /// In cycles a second: the player's, or else that of its own pace.
    int speed() const;
    /// While it is shown at full size, each run starts slowly, unless the player has set a speed.
    void setAtFullSize(bool atFullSize);

    /// Always of the board on screen.
    const AnnealerSnapshot &snapshot() const { return m_snapshot; }

    /// Paused by the player, or waiting to be asked in a scored game.
    bool isResting() const { return m_paused || m_adviser.isGuarded(); }
    /// Why the annealer cannot work on the puzzle on screen.
    std::optional<Obstacle> obstacle() const;
    void setPaused(bool paused);
    /// Pauses, and runs one cycle.
    void step();
    /// Nobody can see it, as when the window is minimised.
    void setUnwatched(bool unwatched);

    /// It has stopped on a solution, and there are some that it has not found.
    bool canLookForAnother() const;
    void lookForAnother();

signals:
    void changed();

private:
    bool setsOwnPace() const;
    void refresh();

    const Adviser &m_adviser;
    const Preferences &m_preferences;
    Random m_seeds;
    int m_seed = 0;
    /// That of the run, unless the annealer is waiting.
    std::optional<Puzzle> m_puzzle;
    AnnealerSettings m_settingsInUse;
    AnnealerRunner m_runner;
    AnnealerPace m_pace;
    AnnealerSnapshot m_snapshot;
    QTimer m_idleTimer;
    QDeadlineTimer m_nextStill;
    bool m_paused = false;
    bool m_unwatched = false;
    bool m_isAtFullSize = false;
    /// As the runner was last told.
    bool m_running = true;
    std::optional<int> m_speedInUse;
};

} // namespace lightsout
