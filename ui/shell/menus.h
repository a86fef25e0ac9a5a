#pragma once

#include <QList>

class QAction;
class QMenuBar;

namespace lightsout {

struct Actions;

void fillMenuBar(QMenuBar &bar, const Actions &actions);

/// Adds the groups to a menu or a tool bar, with a separator between each two.
template <typename Container>
void addGroups(Container *container, const QList<QList<QAction *>> &groups)
{
    for (const QList<QAction *> &group : groups) {
        if (!container->actions().isEmpty())
            container->addSeparator();
        container->addActions(group);
    }
}

} // namespace lightsout
