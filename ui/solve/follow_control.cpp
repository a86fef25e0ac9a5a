#include "ui/solve/follow_control.h"

#include "ui/solve/desktop_screens.h"
#include "ui/widgets/messages.h"

#include <QScreen>

namespace lightsout {

FollowControl::FollowControl(Session &session, ActionSet &actions)
    : m_session(session)
    , m_actions(actions)
    , m_follower(session, session.screen ? session.screen : std::make_shared<DesktopScreens>())
    , m_strip(session, actions, &m_follower)
{
    m_clock.start();
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &FollowControl::look);
    connect(&m_follower, &Follower::changed, this, &FollowControl::followState);
    connect(&session.adviser, &Adviser::changed, this, &FollowControl::refreshRings);
    // The player has settled the board and the goal.
    connect(&session.workbench, &Workbench::changed, this, [this] {
        if (m_session.workbench.step() == Workbench::Step::Answer)
            m_follower.begin();
    });
}

void FollowControl::start(const QPolygonF &corners, const QStringList &order)
{
    QWidget *window = m_actions.window();
    if (!m_follower.canSeeScreen()) {
        explainWithoutScreen();
        return;
    }
    // A desktop may fade a window out.
    const std::chrono::milliseconds wait(window->isVisible() ? 500 : 0);
    hideInPlace(window);
    QTimer::singleShot(wait, this, [=, this] { choose(corners, order); });
}

void FollowControl::explainWithoutScreen()
{
    m_actions.window()->show();
    emit m_actions.placeRequested(PlaceId::Solve);
    ask(m_actions.window(), tr("This desktop does not let a program watch the screen."),
        tr("Following works under X11 and Windows. Here, copy a screenshot of your game and paste "
           "it, and paste another after each press that is asked for. That finds the rule too."),
        {{tr("&Paste a screenshot"), [this] { m_actions.action(Command::Paste)->trigger(); }}});
}

void FollowControl::choose(const QPolygonF &corners, const QStringList &order)
{
    const std::optional<Error> error =
        corners.isEmpty() ? m_follower.choose() : m_follower.choose(corners, order);
    emit m_actions.placeRequested(PlaceId::Solve);
    if (m_follower.isFollowing())
        return;
    QWidget *window = m_actions.window();
    window->show();
    window->activateWindow();
    if (error)
        showProblem(window, tr("Your game cannot be followed."), describe(*error));
}

void FollowControl::followState()
{
    refreshRings();
    if (!m_follower.isFollowing()) {
        m_timer.stop();
        if (m_strip.isVisible())
            m_strip.close();
        return;
    }
    const QRectF board = m_follower.grid().corners.boundingRect();
    const QScreen *screen = screenAtDevicePoint(board.center().toPoint());
    m_strip.openBeside(ScreenScale::of(*screen).toLogical(board), screen->availableGeometry());
    m_timer.start(m_follower.interval());
}

void FollowControl::refreshRings()
{
    if (m_follower.state() != Follower::State::Watching) {
        m_rings.hide();
        return;
    }
    const std::optional<Answer> &answer = m_session.adviser.answer();
    BoardMarks marks;
    markPress(marks, m_session.workbench.nextPress());
    if (marks.hint && answer->solvable)
        marks.presses = answer->presses;
    m_rings.showRings(m_follower.grid(), marks);
}

void FollowControl::look()
{
    const QRect strip = ScreenScale::of(*m_strip.screen()).toDevice(m_strip.frameGeometry());
    m_follower.look(std::chrono::milliseconds(m_clock.elapsed()), strip);
    if (m_follower.isFollowing())
        m_timer.start(m_follower.interval());
}

} // namespace lightsout
