#pragma once

#include "core/storage/preferences.h"

#include <QAction>
#include <QMenu>

#include <map>

namespace lightsout {

enum class Menu { Game, Edit, Solver, View, Help };

/// Makes and owns some of the window's actions, and says where in the menus they go. Other code
/// finds an action by its id.
class ActionSet : public QObject
{
    Q_OBJECT

public:
    /// A menu shows its groups in the order of their ranks, with a separator between each two.
    /// Several sets may add to one group.
    using Groups = std::map<std::pair<Menu, int>, QList<QAction *>>;

    explicit ActionSet(QWidget *window) : QObject(window) {}

    QAction *action(const QString &id) const { return findChild<QAction *>(id); }
    QWidget *window() const { return static_cast<QWidget *>(parent()); }
    const Groups &groups() const { return m_groups; }

signals:
    /// For the status line.
    void notified(const QString &text);
    /// Asks the shell to bring the place with this key to the front.
    void placeRequested(const QString &key);
    /// Asks the shell for a place in which the puzzle on screen can be played.
    void gameRequested();

protected:
    using Keys = QList<QKeySequence>;
    /// The usual key, then the platform's own. Plain X11 binds none to some commands.
    static Keys standard(QKeySequence::StandardKey key, const QKeySequence &usual);

    /// What is added from now on goes into this group.
    void beginGroup(Menu menu, int rank);
    /// Adds a submenu, and what is added from now on goes into that.
    QMenu *beginSubmenu(const QString &title, const QString &id = {});
    void endSubmenu() { m_submenu = nullptr; }

    QAction *add(const QString &id, const QString &text, const Keys &keys,
                 const std::function<void()> &perform);
    QAction *addCheckable(const QString &id, const QString &text, const Keys &keys,
                          const std::function<void(bool)> &perform);
    /// An action that shows and changes a setting.
    void addToggle(const QString &id, const QString &text, const Keys &keys,
                   Preferences &preferences, const Setting<bool> &setting);

    /// One of a group of actions that each stand for a value of the setting.
    template <typename AnySetting>
    void addChoice(const QString &id, const QString &text, Preferences &preferences,
                   const AnySetting &setting, const decltype(AnySetting::fallback) &value)
    {
        QAction *choice = addCheckable(
            id, text, {}, [=, &preferences](bool) { preferences.set(setting, value); });
        choice->setActionGroup(exclusiveGroup(setting.key));
        preferences.follow(setting, choice,
                           [=](const auto &now) { choice->setChecked(now == value); });
    }

    QActionGroup *exclusiveGroup(const QString &name);

private:
    Groups m_groups;
    QList<QAction *> *m_group = nullptr;
    QMenu *m_submenu = nullptr;
};

/// A part of the window with a job of its own. No place includes another: the shell joins them.
class Place : public ActionSet
{
public:
    struct Names
    {
        /// What the setting and placeRequested() call it, and the name of its icon.
        QString key;
        QString title;
        QString menuText;
    };

    Place(Names placeNames, QWidget *window) : ActionSet(window), names(std::move(placeNames)) {}

    /// Called once, when the place is first shown, which keeps it out of the start-up time.
    virtual QWidget *makePage() = 0;
    /// What the status line says in place of the solver's verdict, where no puzzle is in sight.
    virtual QString statusText() const { return {}; }

    const Names names;
};

/// Without the mnemonic and the ellipsis.
QString plainText(const QAction &action);
/// Empty if it has no key.
QString keyText(const QAction &action);
/// Its name on this platform: Ctrl is ⌘ on macOS.
QString modifierText(Qt::KeyboardModifier modifier);
/// Sets the text, and the tool tip that goes with it.
void setActionText(QAction *action, const QString &text);

} // namespace lightsout
