#include "ui/board/board_scroller.h"

#include <QMouseEvent>
#include <QScrollBar>

#include <algorithm>
#include <array>

namespace lightsout {

namespace {

constexpr std::array zoomPitches{1, 2, 3, 4, 6, 9, 13, 18, 26, 32, 48, 72, 110, 150};
constexpr int comfortablePitch = 18;

} // namespace

BoardScroller::BoardScroller(BoardView *board) : m_board(board)
{
    setWidget(board);
    setWidgetResizable(true);
    setFocusPolicy(Qt::NoFocus);
    setFocusProxy(board);
    // Queued, so that a board of a new size has been laid out by then.
    connect(board, &BoardView::cursorMoved, this, &BoardScroller::scrollToCursor,
            Qt::QueuedConnection);
}

void BoardScroller::zoom(int steps)
{
    zoomAbout(viewport()->rect().center(), steps);
}

void BoardScroller::fit()
{
    setPitch(0, {});
}

void BoardScroller::zoomInOn(Cell cell)
{
    if (m_board->boardGeometry().tilePitch() == 0)
        setPitch(comfortablePitch,
                 m_board->mapToParent(m_board->boardGeometry().cellRect(cell).center().toPoint()));
}

// QScrollArea watches its widget already.
bool BoardScroller::eventFilter(QObject *watched, QEvent *event)
{
    if (watched != m_board || !event->isSinglePointEvent())
        return QScrollArea::eventFilter(watched, event);
    const auto *pointer = static_cast<QSinglePointEvent *>(event);
    const QPoint place = m_board->mapToParent(pointer->position().toPoint());

    if (event->type() == QEvent::Wheel && pointer->modifiers().testFlag(Qt::ControlModifier)) {
        // A touchpad sends many small angles.
        m_wheelAngle += static_cast<QWheelEvent *>(event)->angleDelta().y();
        zoomAbout(place, m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
        m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
        event->accept();
        return true;
    }
    if (pointer->buttons().testFlag(Qt::MiddleButton)
        || (pointer->buttons().testFlag(Qt::LeftButton) && pointer->modifiers() == Qt::ShiftModifier
            && m_board->input() != BoardView::Input::Paint)) {
        if (event->type() == QEvent::MouseMove) {
            horizontalScrollBar()->setValue(horizontalScrollBar()->value()
                                            - (place - m_panFrom).x());
            verticalScrollBar()->setValue(verticalScrollBar()->value() - (place - m_panFrom).y());
        }
        m_panFrom = place;
        return true;
    }
    if (event->type() == QEvent::MouseButtonPress) {
        m_justZoomed = m_board->boardGeometry().tilePitch() == 0;
        if (m_justZoomed)
            setPitch(comfortablePitch, place);
        return m_justZoomed;
    }
    // The second half of a double click must not press a light that the first has just revealed.
    return event->type() == QEvent::MouseButtonDblClick && m_justZoomed;
}

void BoardScroller::setPitch(int pitch, QPoint anchor)
{
    const QRectF before = m_board->boardGeometry().grid();
    const QPointF offset = m_board->mapFromParent(anchor) - before.topLeft();
    m_board->setZoom(pitch);
    setWidgetResizable(true); // which lays it out at once
    const QRectF after = m_board->boardGeometry().grid();
    const QPointF place = after.topLeft() + offset * (after.width() / before.width()) - anchor;
    horizontalScrollBar()->setValue(qRound(place.x()));
    verticalScrollBar()->setValue(qRound(place.y()));
}

void BoardScroller::zoomAbout(QPoint anchor, int steps)
{
    const qreal pitch = m_board->boardGeometry().cellRect({}).width();
    const auto above = std::ranges::upper_bound(zoomPitches, pitch + 0.01) - zoomPitches.begin();
    const auto notBelow = std::ranges::lower_bound(zoomPitches, pitch - 0.01) - zoomPitches.begin();
    const auto index =
        std::min(steps > 0 ? above + steps - 1 : notBelow + steps, std::ssize(zoomPitches) - 1);
    if (steps != 0)
        setPitch(index < 0 ? 0 : zoomPitches[index], anchor);
}

void BoardScroller::scrollToCursor()
{
    const QPoint centre =
        m_board->boardGeometry().cellRect(m_board->cursorCell()).center().toPoint();
    ensureVisible(centre.x(), centre.y());
}

BoardScroller *boardInSight(const QWidget *window)
{
    const QList<BoardScroller *> all = window->findChildren<BoardScroller *>();
    const auto found = std::ranges::find_if(all, &QWidget::isVisible);
    return found == all.end() ? nullptr : *found;
}

} // namespace lightsout
