#pragma once

#include "core/follow/follower.h"
#include "ui/solve/ring_overlay.h"
#include "ui/solve/strip.h"

#include <QElapsedTimer>
#include <QTimer>

namespace lightsout {

/// The windows and the clock of Follow my game: it takes the main window out of the way, gives the
/// follower its frames, and keeps the rings and the strip in their places.
class FollowControl : public QObject
{
    Q_OBJECT

public:
    FollowControl(Session &session, ActionSet &actions);

    Follower &follower() { return m_follower; }
    /// Without corners, the board is looked for. See Follower::choose() for the order.
    void start(const QPolygonF &corners = {}, const QStringList &order = {});

private:
    void explainWithoutScreen();
    void choose(const QPolygonF &corners, const QStringList &order);
    void followState();
    void refreshRings();
    void look();

    Session &m_session;
    ActionSet &m_actions;
    Follower m_follower;
    RingOverlay m_rings;
    Strip m_strip;
    QElapsedTimer m_clock;
    QTimer m_timer;
};

} // namespace lightsout
