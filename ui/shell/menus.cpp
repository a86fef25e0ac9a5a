#include "ui/shell/menus.h"

#include "ui/widgets/actions.h"

#include <QMenuBar>

namespace lightsout {
namespace {

template <typename Value>
QAction *submenu(QWidget *parent, const QString &title, const std::map<Value, QAction *> &actions)
{
    auto *menu = new QMenu(title, parent);
    for (const auto &[value, action] : actions)
        menu->addAction(action);
    return menu->menuAction();
}

} // namespace

void fillMenuBar(QMenuBar &bar, const Actions &actions)
{
    addGroups(bar.addMenu(Actions::tr("&Game")),
              {{actions.newGame, actions.nextPuzzle, actions.restart,
                submenu(&bar, Actions::tr("All-On &Fractal"), actions.fractals)},
               {actions.continueLevels, actions.daily, actions.unfinishedMenu->menuAction(),
                actions.statistics},
               {submenu(&bar, Actions::tr("&Width"), actions.widths),
                submenu(&bar, Actions::tr("&Height"), actions.heights), actions.chooseSize,
                actions.chooseRules,
                submenu(&bar, Actions::tr("Re&peats in Free Play"), actions.allowances)},
               {actions.open, actions.recentMenu->menuAction(), actions.save, actions.saveAs,
                actions.exportBoard, actions.exportSolution},
               {actions.quit}});
    addGroups(bar.addMenu(Actions::tr("&Edit")),
              {{actions.undo, actions.redo, actions.removeRepeats},
               {actions.copy, actions.copyCode, actions.paste},
               {actions.pencil, actions.clearPencil},
               {actions.editMode},
               {actions.clear, actions.fill, actions.invert, actions.randomize},
               {actions.finalOff, actions.finalOn, actions.swapBoards}});
    addGroups(bar.addMenu(Actions::tr("&Solver")),
              {{actions.hint, actions.nudge, actions.solution, actions.playOut, actions.review,
                actions.whyImpossible, actions.stopSearch},
               {actions.pause, actions.step, actions.faster, actions.slower, actions.chasedRows},
               {actions.solutionMenu->menuAction(), actions.findAnother, actions.idleTime}});
    addGroups(bar.addMenu(Actions::tr("&View")),
              {{actions.showSolver, actions.showMoves, actions.showLearn, actions.showLevels},
               {actions.zoomIn, actions.zoomOut, actions.zoomToFit},
               {actions.sidePanel, actions.timer, actions.animation},
               {actions.themes.at("dark"), actions.themes.at("light"), actions.themes.at("system")},
               {submenu(&bar, Actions::tr("Lan&guage"), actions.languages)}});
    addGroups(bar.addMenu(Actions::tr("&Help")), {{actions.help, actions.keys, actions.about}});
}

} // namespace lightsout
