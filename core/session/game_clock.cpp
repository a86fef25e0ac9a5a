#include "core/session/game_clock.h"

namespace lightsout {

using namespace std::chrono_literals;

GameClock::GameClock(Document &document) : m_document(document)
{
    m_nextSecond.setSingleShot(true);
    m_nextSecond.setTimerType(Qt::PreciseTimer);
    connect(&m_nextSecond, &QTimer::timeout, this, &GameClock::refresh);
}

void GameClock::setPlayerPresent(bool present)
{
    m_playerPresent = present;
    refresh();
}

void GameClock::bookTime()
{
    if (m_sinceBooked.isValid())
        m_document.addTime(std::chrono::milliseconds(m_sinceBooked.elapsed()));
    m_sinceBooked.invalidate();
}

void GameClock::refresh()
{
    bookTime();
    const Game &game = m_document.game();
    if (m_playerPresent && !m_document.isSolving() && !game.moves().empty() && !game.isWon()) {
        m_sinceBooked.start();
        m_nextSecond.start(1s - game.timePlayed() % 1s);
    } else {
        m_nextSecond.stop();
    }
}

} // namespace lightsout
