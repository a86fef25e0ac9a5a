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
    ShellActions(Session &session, const QList<Place *> &places, CommandWindow *window);

    /// The action that shows each place.
    const std::map<PlaceId, QAction *> &placeActions() const { return m_placeActions; }

private:
    std::map<PlaceId, QAction *> m_placeActions;
};

} // namespace lightsout
