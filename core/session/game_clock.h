#pragma once

#include "core/game/document.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lightsout {

/// Adds the time played to the game: from its first move to its win, while the player is there.
class GameClock : public QObject
{
    Q_OBJECT

public:
    explicit GameClock(Document &document);

    void setPlayerPresent(bool present);

    /// Adds the time so far to the game, and stops the clock.
    void bookTime();
    /// Starts or stops the clock to suit the game.
    void refresh();

private:
    Document &m_document;
    bool m_playerPresent = false;
    /// Invalid while the clock stands still.
    QElapsedTimer m_sinceBooked;
    QTimer m_nextSecond;
};

} // namespace lightsout
