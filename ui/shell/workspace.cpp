#include "ui/shell/workspace.h"

#include "core/game/document.h"
#include "core/storage/preferences.h"
#include "ui/board/board_view.h"

#include <QKeyEvent>

namespace lightsout {

Workspace::Workspace(const Document &document, Preferences &preferences, QWidget *playArea,
                     QWidget *side, QWidget *parent)
    : QSplitter(parent)
    , m_board(playArea->findChild<BoardView *>("board"))
{
    setHandleWidth(1);
    setChildrenCollapsible(false);
    addWidget(playArea);
    addWidget(side);
    setStretchFactor(0, 1);
    if (!restoreState(preferences.get(setting::splitter)))
        setSizes({720, 480});
    connect(this, &QSplitter::splitterMoved, this,
            [&] { preferences.set(setting::splitter, saveState()); });
    preferences.follow(setting::sidePanel, side, [side](bool shown) { side->setVisible(shown); });

    // In Edit mode, Tab goes back and forth between the two boards that can be drawn on.
    auto *finalBoard = side->findChild<BoardView *>("finalBoard");
    finalBoard->setTabPartner(m_board);
    const auto followMode = [=, this, &document] {
        m_board->setTabPartner(document.isEditing() ? finalBoard : nullptr);
        m_board->setFocus();
    };
    connect(&document, &Document::modeChanged, m_board, followMode);
    followMode();
}

void Workspace::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_board->setFocus(Qt::TabFocusReason);
    else
        QSplitter::keyPressEvent(event);
}

} // namespace lightsout
