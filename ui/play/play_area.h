#pragma once

#include <QWidget>

class QScrollArea;
class QStackedWidget;

namespace lightsout {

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

protected:
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeEditBar() const;
    void refresh();
    void alignWithBoard();
    void scrollToCursor();

    Context &m_context;
    QStackedWidget *m_top;
    WinBanner *m_banner;
    QScrollArea *m_scroller;
    BoardView *m_board;
    QWidget *m_editBar;
};

} // namespace lightsout
