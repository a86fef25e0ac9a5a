#pragma once

#include <QWidget>

class QScrollArea;
class QStackedWidget;

namespace lightsout {

class BoardView;
struct Context;

/// The large board, with the header or the win banner above it and Edit's buttons below.
class PlayArea : public QWidget
{
    Q_OBJECT

public:
    explicit PlayArea(Context &context);

    BoardView *board() const { return m_board; }

private:
    QWidget *makeEditBar() const;
    void refresh();
    void alignWithBoard();
    void scrollToCursor();

    Context &m_context;
    QStackedWidget *m_top;
    QScrollArea *m_scroller;
    BoardView *m_board;
    QWidget *m_editBar;
};

} // namespace lightsout
