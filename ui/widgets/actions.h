#pragma once

#include "core/storage/preferences.h"
#include "ui/widgets/commands.h"

#include <QAction>
#include <QMenu>

#include <map>
#include <variant>

namespace lightsout {

class History;

enum class Menu {
    Game,
    Edit,
    Solver,
    View,
    Help,
    /// A submenu of Game.
    Export,
    /// The actions that only a key or a button triggers.
    None,
};

/// Makes and owns some of the window's actions, and says where in the menus they go.
class ActionSet : public QObject
{
    Q_OBJECT

public:
    /// A menu shows its groups in the order of their ranks, with a separator between each two.
    /// Several sets may add to one group.
    using Groups = std::map<std::pair<Menu, int>, QList<QAction *>>;

    explicit ActionSet(CommandWindow *window) : QObject(window) {}

    /// Of any set in the window.
    QAction *action(Command command) const { return window()->action(command); }
    CommandWindow *window() const { return static_cast<CommandWindow *>(parent()); }
    const Groups &groups() const { return m_groups; }

signals:
    /// For the status line.
    void notified(const QString &text);
    /// Asks the shell to bring this place to the front.
    void placeRequested(lightsout::PlaceId place);
    /// Asks the shell for a place in which the puzzle on screen can be played.
    void gameRequested();

protected:
    using Keys = QList<QKeySequence>;
    /// A command, or only an object name for an action that nothing looks up.
    using Id = std::variant<Command, QString>;
    /// The usual key, then the platform's own. Plain X11 binds none to some commands.
    static Keys standard(QKeySequence::StandardKey key, const QKeySequence &usual);

    /// What is added from now on goes into this group.
    void beginGroup(Menu menu, int rank);
    /// Adds a submenu, and what is added from now on goes into that.
    QMenu *beginSubmenu(const QString &title, const QString &id = {});
    void endSubmenu() { m_submenu = nullptr; }

    QAction *add(const Id &id, const QString &text, const Keys &keys,
                 const std::function<void()> &perform);
    QAction *addCheckable(const Id &id, const QString &text, const Keys &keys,
                          const std::function<void(bool)> &perform);
    /// An action that shows and changes a setting.
    void addToggle(const Id &id, const QString &text, const Keys &keys, Preferences &preferences,
                   const Setting<bool> &setting);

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
    /// Disables these while there is no puzzle on screen.
    void needPuzzle(std::initializer_list<Command> commands);

private:
    Groups m_groups;
    QList<QAction *> *m_group = nullptr;
    QMenu *m_submenu = nullptr;
    std::map<QString, QActionGroup *> m_exclusiveGroups;
};

/// A part of the window with a job of its own. No place includes another: the shell joins them.
class Place : public ActionSet
{
    Q_OBJECT

public:
    struct Names
    {
        PlaceId id;
        QString title;
        QString menuText;
    };

    Place(Names placeNames, CommandWindow *window) : ActionSet(window), names(std::move(placeNames))
    {
    }

    PlaceId id() const { return names.id; }
    /// The history whose game it shows. Null if it takes whichever the document follows.
    virtual const History *history() const { return nullptr; }
    /// The annealer rests while no such place is in front.
    virtual bool showsAnnealer() const { return false; }

    /// Called once, when the place is first shown, which keeps it out of the start-up time.
    virtual QWidget *makePage() = 0;
    /// What the status line says in place of the solver's verdict, where no puzzle is in sight.
    virtual QString statusText() const { return {}; }

    const Names names;

signals:
    void statusChanged();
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
