#include "ui/shell/tool_bar.h"

#include "core/session/scorekeeper.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/labels.h"

#include <QAction>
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
QWidget *levelsButton(QAction *continueLevels, const Document &document, const Scorekeeper &scores)
{
    QPushButton *button = actionButton(continueLevels, ToolBar::tr("Play the levels"));
    const auto refresh = [button, &document, &scores] {
        const bool newcomer = scores.progress().levels.empty() && !document.game().isScored();
        setRole(button, newcomer ? "primary" : "");
    };
    refresh();
    QObject::connect(&scores, &Scorekeeper::changed, button, refresh);
    QObject::connect(&document, &Document::changed, button, refresh);
    return button;
}

} // namespace

ToolBar::ToolBar(const Document &document, const Scorekeeper &scores, const QWidget *window)
{
    const auto find = [window](const QString &id) { return window->findChild<QAction *>(id); };
    for (const char *id : {"newGame", "chooseRules", "restart", "hint", "solution", "playOut"})
        m_lastLabelled << find(id);
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize(iconSizeFor(this) + QSize(6, 0)); // the spare width sets the icon off from its text
    for (const char *id : {"newGame", "open", "save", "chooseRules", "", "undo", "redo", "restart",
                           "", "hint", "solution", "playOut"})
        *id != 0 ? addAction(find(id)) : void(addSeparator());

    auto *space = new QWidget;
    space->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    addWidget(space);
    auto *corner = new QWidget;
    auto *layout = new QHBoxLayout(corner);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(levelsButton(find("continueLevels"), document, scores));
    layout->addWidget(modeSwitch(find("editMode"), document));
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
