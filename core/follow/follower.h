#pragma once

#include "core/follow/board_search.h"
#include "core/follow/watched_game.h"
#include "core/session/session.h"

namespace lightsout {

/// Follows another game on the screen: it finds the board, watches it, and finds it again when it
/// is lost. It reads the screen only when it is told to, and has no timer of its own.
class Follower : public QObject
{
    Q_OBJECT

public:
    enum class State {
        Off,
        /// Solve shows a still, and the player settles the board and the goal.
        Choosing,
        Watching,
        /// A new level may have more tiles than the part of the screen that is watched.
        Measuring,
        Lost,
    };

    Follower(Session &session, std::shared_ptr<const ScreenSource> source);

    bool canSeeScreen() const { return !m_source->screens().isEmpty(); }
    State state() const { return m_state; }
    bool isFollowing() const { return m_state != State::Off && m_state != State::Choosing; }
    /// In the desktop's pixels, while it follows.
    const PictureGrid &grid() const { return m_grid; }

    /// Sets up the board that the screen shows, for the player to confirm.
    std::optional<Error> choose();
    /// The same with the board's corners, and with the looks as --order names them. Given both, it
    /// follows at once.
    std::optional<Error> choose(const QPolygonF &corners, const QStringList &order);
    /// Follows the board that was chosen. False if Solve no longer has it.
    bool begin();
    void stop();

    /// Takes one frame. `ownWindow` is where we show a board ourselves.
    void look(BoardWatcher::Time now, const QRect &ownWindow = {});
    /// When the next frame is due.
    BoardWatcher::Time interval() const;
    bool isSearching() const { return m_searcher.isBusy(); }

    void takeNextGoal() { m_game.takeNextGoal(); }

signals:
    /// The state or the grid.
    void changed();

private:
    void setUp(const FoundOnScreen &found);
    void setState(State state);
    void watch(const FoundOnScreen &found, const PictureReading &reading);
    void searchAgain(BoardWatcher::Time now, const QRect &ownWindow);
    void takeMeasured(const FoundOnScreen &found);
    void takeFound(const FoundOnScreen &found);
    void takeOtherBoard(const FoundOnScreen &found);
    QRect screenAround(const QRect &box) const;

    Session &m_session;
    std::shared_ptr<const ScreenSource> m_source;
    State m_state = State::Off;
    /// What the still that is being chosen from shows of the desktop.
    QRect m_stillArea;
    qint64 m_stillKey = 0;

    PictureGrid m_grid;
    /// The part of the desktop that each frame shows.
    QRect m_box;
    std::optional<BoardWatcher> m_watcher;
    WatchedGame m_game;

    TaskRunner m_searcher;
    BoardWatcher::Time m_searchedAt{0};
    /// A screen that has not changed is not searched again.
    std::size_t m_searchedHash = 0;
};

} // namespace lightsout
