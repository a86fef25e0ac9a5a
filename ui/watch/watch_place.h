#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// Watching the annealer: its panel and its controls.
class WatchPlace : public Place
{
    Q_OBJECT

public:
    WatchPlace(Session &session, QWidget *window);

private:
    void changeSpeed(int steps);
    void chooseIdleTime();
    void fillSolutionMenu();
    void refresh();

    Session &m_session;
    QMenu *m_solutionMenu = nullptr;
};

} // namespace lightsout
