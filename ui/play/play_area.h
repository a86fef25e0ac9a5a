#pragma once

#include "core/session/adviser.h"
#include "core/session/lesson_overlay.h"
#include "ui/board/board_scroller.h"
#include "ui/widgets/actions.h"

#include <QLayout>
#include <QWidget>

namespace lightsout {

class WinBanner;

/// The large board, with the header or the win banner above it and other places' bars below.
class PlayArea : public QWidget
{
    Q_OBJECT

public:
    PlayArea(Document &document, const Adviser &adviser, LessonOverlay &lessonOverlay,
             const ActionSet &actions, QWidget *header, WinBanner *banner);

    BoardView *board() const { return m_board; }
    BoardScroller *scroller() const { return m_scroller; }
    void addBelowBoard(QWidget *bar) { layout()->addWidget(bar); }
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    static QWidget *makeZoomBar(const ActionSet &actions);
    void refresh();
    void alignWithBoard();

    Document &m_document;
    const Adviser &m_adviser;
    LessonOverlay &m_lessonOverlay;
    QWidget *m_top;
    QWidget *m_header;
    WinBanner *m_banner;
    BoardView *m_board;
    BoardScroller *m_scroller;
    QWidget *m_zoomBar;
};

} // namespace lightsout
