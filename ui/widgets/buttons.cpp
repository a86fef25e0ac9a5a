#include "ui/widgets/buttons.h"

#include "ui/theme/icons.h"
#include "ui/widgets/arrow_keys.h"
#include "ui/widgets/labels.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QStyledItemDelegate>

#include <algorithm>

namespace lightsout {

QSize iconSizeFor(const QWidget *widget)
{
    return QSize(1, 1) * std::max(18, widget->fontMetrics().height() + 2);
}

QuietButton::QuietButton(const QString &name, const QString &text) : QPushButton(text)
{
    setObjectName(name);
    setFocusPolicy(Qt::TabFocus);
    setIconSize(iconSizeFor(this) - QSize(2, 2));
}

void QuietButton::keyPressEvent(QKeyEvent *event)
{
    if (isEnter(event->key()))
        click();
    else
        QPushButton::keyPressEvent(event);
}

QPushButton *quietButton(const QString &name, const QString &text, const QString &role)
{
    auto *button = new QuietButton(name, text);
    setRole(button, role);
    return button;
}

QPushButton *actionButton(QAction *action, const QString &text, const QString &role)
{
    QPushButton *button = quietButton(action->objectName() + "Button", text, role);
    const auto follow = [action, button] {
        button->setEnabled(action->isEnabled());
        button->setToolTip(action->toolTip());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

QPushButton *menuButton(const QString &name, const QString &text, QMenu *menu)
{
    QPushButton *button = quietButton(name, text, "menu");
    button->setMenu(menu);
    return button;
}

QPushButton *iconButton(const QString &name, const QString &iconName, const QString &text)
{
    QPushButton *button = quietButton(name, {}, "square");
    button->setIcon(icon(iconName));
    button->setToolTip(text);
    button->setAccessibleName(text);
    return button;
}

QComboBox *comboBox(const QString &name)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->setItemDelegate(new QStyledItemDelegate(box));
    return box;
}

RunButton::RunButton(const QString &name, const std::function<std::chrono::milliseconds()> &begin)
    : QuietButton(name, tr("Run"))
{
    setCheckable(true);
    connect(&m_timer, &QTimer::timeout, this, &RunButton::stepDue);
    connect(this, &QPushButton::toggled, this, [this, begin](bool running) {
        setText(running ? tr("Stop") : tr("Run"));
        if (running)
            m_timer.start(begin());
        else
            m_timer.stop();
    });
}

} // namespace lightsout
