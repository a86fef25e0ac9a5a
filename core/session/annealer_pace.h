#pragma once

#include "core/anneal/annealer.h"

#include <QObject>
#include <QTimer>

namespace lightsout {

/// The annealer's speed until the player sets one. For somebody who looks on, it starts slowly,
/// stands still at a poke, and then speeds up.
class AnnealerPace : public QObject
{
    Q_OBJECT

public:
    AnnealerPace();

    /// In cycles a second.
    int speed() const { return m_speed; }
    bool isHolding() const { return m_holdTimer.isActive(); }

    void startSlowly();
    void goAtFullPace();
    /// Holds at a poke, or speeds up when it is time to.
    void follow(const AnnealerSnapshot &now);

signals:
    void changed();

private:
    static constexpr int fullPace = 5'000;

    int m_speed = fullPace;
    /// The first run is slow for longest.
    int m_slowCycles = 40;
    std::int64_t m_nextRiseAt = 0;
    QTimer m_holdTimer;
};

} // namespace lightsout
