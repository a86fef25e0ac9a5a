#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// The actions that belong to no place: the way to each, the zoom, the settings of the View menu,
/// help, and quitting.
class ShellActions : public ActionSet
{
    Q_OBJECT

public:
    ShellActions(Session &session, const QList<Place *> &places, QWidget *window);
};

} // namespace lightsout
