#include "ui/widgets/actions.h"

#include <QActionGroup>
#include <QRegularExpression>

namespace lightsout {

ActionSet::Keys ActionSet::standard(QKeySequence::StandardKey key, const QKeySequence &usual)
{
    Keys keys = QKeySequence::keyBindings(key);
    keys.removeAll(usual);
    keys.prepend(usual);
    return keys;
}

void ActionSet::beginGroup(Menu menu, int rank)
{
    m_group = &m_groups[{menu, rank}];
    m_submenu = nullptr;
}

QMenu *ActionSet::beginSubmenu(const QString &title, const QString &id)
{
    m_submenu = new QMenu(title, window());
    m_submenu->setObjectName(id);
    connect(this, &QObject::destroyed, m_submenu, [menu = m_submenu] { delete menu; });
    *m_group << m_submenu->menuAction();
    return m_submenu;
}

QAction *ActionSet::add(const Id &id, const QString &text, const Keys &keys,
                        const std::function<void()> &perform)
{
    auto *action = new QAction(this);
    if (const auto *command = std::get_if<Command>(&id)) {
        action->setObjectName(keyOf(*command));
        window()->setAction(*command, action);
    } else {
        action->setObjectName(std::get<QString>(id));
    }
    action->setShortcuts(keys);
    setActionText(action, text);
    connect(action, &QAction::triggered, this, perform);
    if (m_submenu)
        m_submenu->addAction(action);
    else
        m_group->append(action);
    return action;
}

QAction *ActionSet::addCheckable(const Id &id, const QString &text, const Keys &keys,
                                 const std::function<void(bool)> &perform)
{
    QAction *checkable = add(id, text, keys, [] {});
    connect(checkable, &QAction::triggered, this, perform);
    checkable->setCheckable(true);
    return checkable;
}

void ActionSet::addToggle(const Id &id, const QString &text, const Keys &keys,
                          Preferences &preferences, const Setting<bool> &setting)
{
    QAction *toggle =
        addCheckable(id, text, keys, [=, &preferences](bool on) { preferences.set(setting, on); });
    preferences.follow(setting, toggle, [toggle](bool on) { toggle->setChecked(on); });
}

QActionGroup *ActionSet::exclusiveGroup(const QString &name)
{
    QActionGroup *&group = m_exclusiveGroups[name];
    if (!group)
        group = new QActionGroup(this);
    return group;
}

void ActionSet::needPuzzle(std::initializer_list<Command> commands)
{
    for (const Command command : commands)
        action(command)->setActionGroup(window()->puzzleActions());
}

QString plainText(const QAction &action)
{
    // Where the words have no Latin letter, the mnemonic follows them in brackets.
    static const QRegularExpression marks(R"(\(&.\)|&|…)");
    return action.text().remove(marks);
}

QString keyText(const QAction &action)
{
    return action.shortcut().toString(QKeySequence::NativeText);
}

QString modifierText(Qt::KeyboardModifier modifier)
{
    return QKeySequence(modifier | Qt::Key_A)
        .toString(QKeySequence::NativeText)
        .chopped(1)
        .remove(u'+');
}

void setActionText(QAction *action, const QString &text)
{
    action->setText(text);
    const QString plain = plainText(*action);
    const QString key = keyText(*action);
    action->setToolTip(key.isEmpty() ? plain : ActionSet::tr("%1 (%2)").arg(plain, key));
}

} // namespace lightsout
