#pragma once

#include "ui/board/board_view.h"

#include <QScrollArea>

namespace lightsout {

/// Zooms and pans a large board. Ctrl and the wheel zoom, a drag with the middle button pans, and a
/// click on lights that are too small to aim at zooms in on them.
class BoardScroller : public QScrollArea
{
    Q_OBJECT

public:
    explicit BoardScroller(BoardView *board);

    BoardView *board() const { return m_board; }

    /// By this many steps, about the middle of what is in sight.
    void zoom(int steps);
    void fit();
    /// Makes the cell large enough to be seen, if it is not.
    void zoomInOn(Cell cell);

    /// The least that a page leaves for its board before the page scrolls.
    QSize sizeHint() const override { return {200, 200}; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    /// The place of the board that is at this point of the viewport stays there.
    void setPitch(int pitch, QPoint anchor);
    void zoomAbout(QPoint anchor, int steps);
    void scrollToCursor();

    BoardView *m_board;
    QPoint m_panFrom;
    int m_wheelAngle = 0;
    bool m_justZoomed = false;
};

/// The one that is in sight in this window; null if there is none.
BoardScroller *boardInSight(const QWidget *window);

} // namespace lightsout
