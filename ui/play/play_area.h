#pragma once

#include "ui/board/game_board.h"
#include "ui/widgets/actions.h"

class QPushButton;

namespace lightsout {

class ChaseNotesView;
class HintCard;
class WinBanner;

/// The large board, with the header, a hint or the win banner above it and its buttons below.
class PlayArea : public QWidget
{
    Q_OBJECT

public:
    PlayArea(Session &session, const ActionSet &actions);

    BoardView *board() const { return m_board->board(); }

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    static QWidget *makeZoomBar(const ActionSet &actions);
    QWidget *makeButtons(const ActionSet &actions);
    void refresh();
    void alignWithBoard();

    const Document &m_document;
    const Adviser &m_adviser;
    const Scorekeeper &m_scores;
    QWidget *m_header;
    WinBanner *m_banner;
    HintCard *m_hintCard;
    ChaseNotesView *m_notes;
    QPushButton *m_firstLevel;
    GameBoard *m_board;
    QWidget *m_zoomBar;
    QPushButton *m_hint = nullptr;
    QPushButton *m_newGame = nullptr;
    QWidget *m_buttons;
};

} // namespace lightsout
