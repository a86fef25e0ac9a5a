#include "ui/menus.h"

#include "core/game/document.h"
#include "ui/actions.h"
#include "ui/widgets/buttons.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QMenuBar>
#include <QToolBar>

namespace lightsout {
namespace {

using Groups = QList<QList<QAction *>>;

/// Adds the groups with a separator between each two.
template <typename Container>
void addGroups(Container *container, const Groups &groups)
{
    for (const QList<QAction *> &group : groups) {
        if (!container->actions().isEmpty())
            container->addSeparator();
        container->addActions(group);
    }
}

QAction *submenu(QWidget *parent, const QString &title, const std::map<int, QAction *> &actions)
{
    auto *menu = new QMenu(title, parent);
    for (const auto &[length, action] : actions)
        menu->addAction(action);
    return menu->menuAction();
}

QWidget *modeSwitch(QAction *editMode, const Document &document)
{
    auto *frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto *layout = new QHBoxLayout(frame);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);

    for (const bool edits : {false, true}) {
        QPushButton *button = edits ? quietButton("editButton", Actions::tr("Edit", "mode"))
                                    : quietButton("playButton", Actions::tr("Play", "mode"));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(edits ? Actions::tr("Set up a puzzle of your own (E)")
                                 : Actions::tr("Play the puzzle (E)"));
        layout->addWidget(button);

        const auto refresh = [=, &document] { button->setChecked(document.isEditing() == edits); };
        refresh();
        QObject::connect(&document, &Document::modeChanged, button, refresh);
        QObject::connect(button, &QPushButton::clicked, editMode, [=, &document] {
            if (document.isEditing() != edits)
                editMode->trigger();
            refresh();
        });
    }
    return frame;
}

} // namespace

void fillMenuBar(QMenuBar &bar, const Actions &actions, QMenu *recentFiles)
{
    addGroups(bar.addMenu(Actions::tr("&Game")),
              {{actions.newPuzzle, actions.restart},
               {submenu(&bar, Actions::tr("&Width"), actions.widths),
                submenu(&bar, Actions::tr("&Height"), actions.heights), actions.chooseSize},
               {actions.open, recentFiles->menuAction(), actions.save, actions.saveAs},
               {actions.quit}});
    addGroups(bar.addMenu(Actions::tr("&Edit")),
              {{actions.undo, actions.redo},
               {actions.editMode},
               {actions.clear, actions.fill, actions.invert, actions.randomize},
               {actions.finalOff, actions.finalOn, actions.swapBoards}});
    addGroups(bar.addMenu(Actions::tr("&Solver")),
              {{actions.hint, actions.nudge, actions.solution, actions.playOut},
               {actions.pause, actions.step, actions.faster, actions.slower, actions.chasedRows},
               {actions.findAnother, actions.idleTime}});
    addGroups(
        bar.addMenu(Actions::tr("&View")),
        {{actions.sidePanel, actions.animation},
         {actions.themes.at("dark"), actions.themes.at("light"), actions.themes.at("system")}});
    addGroups(bar.addMenu(Actions::tr("&Help")), {{actions.help, actions.about}});
}

void fillToolBar(QToolBar &bar, const Actions &actions, const Document &document)
{
    bar.setMovable(false);
    bar.toggleViewAction()->setVisible(false);
    bar.setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar.setIconSize({24, 18}); // the spare width sets the icon off from its text
    addGroups(&bar, {{actions.newPuzzle, actions.open, actions.save},
                     {actions.undo, actions.redo, actions.restart},
                     {actions.hint, actions.solution, actions.playOut}});

    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar.addWidget(space);
    bar.addWidget(modeSwitch(actions.editMode, document));
}

} // namespace lightsout
