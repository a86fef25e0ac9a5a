#include "ui/shell/key_list.h"

#include "ui/widgets/actions.h"

#include <QMenuBar>

namespace lightsout {
namespace {

struct KeyNames
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::KeyNames)
};

KeyGroup boardKeys()
{
    return {KeyNames::tr("On the board"),
            {{KeyNames::tr("Arrows"), KeyNames::tr("Move the cursor")},
             {KeyNames::tr("Enter, Space"),
              KeyNames::tr("Press the button, or in Edit mode set the light")},
             {KeyNames::tr("Enter"), KeyNames::tr("After a win, go on")},
             {KeyNames::tr("Tab"),
              KeyNames::tr("Go to the side panel, or in Edit mode to the other board")},
             {KeyNames::tr("Shift+Tab"), KeyNames::tr("Go back")},
             {KeyNames::tr("Esc"), KeyNames::tr("Return from the side panel")}}};
}

KeyGroup keysOf(const QAction &menu)
{
    KeyGroup group{plainText(menu), {}};
    for (const QAction *action : menu.menu()->actions()) {
        // A submenu has a run of keys, or none.
        const QList<QAction *> run =
            action->menu() ? action->menu()->actions() : QList<QAction *>();
        if (!run.isEmpty() && !run.front()->shortcut().isEmpty())
            group.entries << KeyGroup::Entry{keyText(*run.front()) + " … " + keyText(*run.back()),
                                             plainText(*action)};
        else if (!action->shortcut().isEmpty())
            group.entries << KeyGroup::Entry{keyText(*action), plainText(*action)};
    }
    return group;
}

} // namespace

QList<KeyGroup> keyList(const QMenuBar &menus)
{
    QList<KeyGroup> groups{boardKeys()};
    for (const QAction *menu : menus.actions())
        groups << keysOf(*menu);
    return groups;
}

} // namespace lightsout
