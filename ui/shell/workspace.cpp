#include "ui/shell/workspace.h"

#include "ui/board/board_view.h"
#include "ui/learn/learn_panel.h"
#include "ui/levels/levels_panel.h"
#include "ui/play/moves_panel.h"
#include "ui/play/play_area.h"
#include "ui/shell/context.h"
#include "ui/shell/side_panel.h"
#include "ui/watch/solver_panel.h"

#include <QKeyEvent>

namespace lightsout {

Workspace::Workspace(Context &context) : QSplitter(context.window)
{
    Preferences &preferences = context.preferences;
    const Actions &actions = context.actions;
    auto *playArea = new PlayArea(context);
    auto *solver = new SolverPanel(context);
    auto *side = new SidePanel(
        preferences, {{"solver", tr("Solver"), solver, actions.showSolver},
                      {"moves", tr("Moves"), new MovesPanel(context), actions.showMoves},
                      {"learn", tr("Learn"), new LearnPanel(context), actions.showLearn},
                      {"levels", tr("Levels"), new LevelsPanel(context), actions.showLevels}});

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

    m_board = playArea->board();
    const auto pairBoards = [=, this, &context] {
        m_board->setTabPartner(context.document.isEditing() ? solver->finalBoard() : nullptr);
    };
    pairBoards();
    solver->finalBoard()->setTabPartner(m_board);
    connect(&context.document, &Document::modeChanged, m_board, [=, this, &context] {
        // Edit needs the Final board in sight.
        if (context.document.isEditing())
            context.actions.showSolver->trigger();
        pairBoards();
        m_board->setFocus();
    });
    m_board->setFocus();
}

void Workspace::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_board->setFocus(Qt::TabFocusReason);
    else
        QSplitter::keyPressEvent(event);
}

} // namespace lightsout
