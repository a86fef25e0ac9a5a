#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// The actions that belong to no place: the pages, the settings of the View menu, help, and
/// quitting.
class ShellActions : public ActionSet
{
    Q_OBJECT

public:
    ShellActions(Session &session, const QList<Place::Page> &pages, QWidget *window);
};

} // namespace lightsout
