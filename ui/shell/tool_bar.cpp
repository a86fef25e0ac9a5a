#include "ui/shell/tool_bar.h"

#include "ui/shell/context.h"
#include "ui/shell/menus.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QToolButton>

namespace lightsout {
namespace {

QWidget *modeSwitch(QAction *editMode, const Document &document)
{
    auto *frame = new QFrame;
    frame->setObjectName("modeSwitch");
    auto *layout = new QHBoxLayout(frame);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);

    for (const bool edits : {false, true}) {
        QPushButton *button = edits ? quietButton("editButton", ToolBar::tr("Edit", "mode"))
                                    : quietButton("playButton", ToolBar::tr("Play", "mode"));
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        button->setToolTip(edits ? ToolBar::tr("Set up a puzzle of your own (E)")
                                 : ToolBar::tr("Play the puzzle (E)"));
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

/// The way into the levels. It stands out until the player has been there.
QWidget *levelsButton(const Context &context)
{
    QPushButton *button =
        actionButton(context.actions.continueLevels, ToolBar::tr("Play the levels"));
    const auto refresh = [button, &context] {
        const bool newcomer =
            context.scores.progress().levels.empty() && !context.document.game().isScored();
        setRole(button, newcomer ? "primary" : "");
    };
    refresh();
    QObject::connect(&context.scores, &Scorekeeper::changed, button, refresh);
    QObject::connect(&context.document, &Document::changed, button, refresh);
    return button;
}

} // namespace

ToolBar::ToolBar(const Context &context)
{
    const Actions &all = context.actions;
    m_lastLabelled = {all.newGame, all.chooseRules, all.restart,
                      all.hint,    all.solution,    all.playOut};
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize(iconSizeFor(this) + QSize(6, 0)); // the spare width sets the icon off from its text
    addGroups(this, {{all.newGame, all.open, all.save, all.chooseRules},
                     {all.undo, all.redo, all.restart},
                     {all.hint, all.solution, all.playOut}});

    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    auto *corner = new QWidget;
    auto *layout = new QHBoxLayout(corner);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(levelsButton(context));
    layout->addWidget(modeSwitch(all.editMode, context.document));
    addWidget(corner);
}

void ToolBar::resizeEvent(QResizeEvent *event)
{
    const auto label = [this](const QList<QAction *> &labelled) {
        for (QAction *action : actions()) {
            if (auto *button = qobject_cast<QToolButton *>(widgetForAction(action)))
                button->setToolButtonStyle(labelled.contains(action) ? Qt::ToolButtonTextBesideIcon
                                                                     : Qt::ToolButtonIconOnly);
        }
        return sizeHint().width() <= width();
    };
    if (!label(actions()) && !label(m_lastLabelled) && !label({}))
        setMinimumWidth(sizeHint().width());
    QToolBar::resizeEvent(event);
}

} // namespace lightsout
