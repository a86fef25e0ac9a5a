#pragma once

#include <QWidget>

namespace lightsout {

class BoardScroller;
class BoardView;
class WinBanner;
struct Context;

/// The large board, with the header or the win banner above it and Edit's buttons below.
class PlayArea : public QWidget
{
    Q_OBJECT

public:
    explicit PlayArea(Context &context);

    BoardView *board() const { return m_board; }
    QSize minimumSizeHint() const override;

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeZoomBar();
    QWidget *makeEditBar() const;
    void refresh();
    void alignWithBoard();

    Context &m_context;
    QWidget *m_top;
    QWidget *m_header;
    WinBanner *m_banner;
    BoardView *m_board;
    BoardScroller *m_scroller;
    QWidget *m_zoomBar;
    QWidget *m_editBar;
};

} // namespace lightsout
