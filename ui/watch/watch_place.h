#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// Watching the annealer: its boards, its charts and its settings.
class WatchPlace : public Place
{
    Q_OBJECT

public:
    WatchPlace(Session &session, CommandWindow *window);

    QWidget *makePage() override;
    bool showsAnnealer() const override { return true; }
    /// A small view of the annealer, for the side panel of another place.
    QWidget *makeSummary();

private:
    void changeSpeed(int steps);
    void chooseIdleTime();
    void fillSolutionMenu();
    void refresh();

    Session &m_session;
    QMenu *m_solutionMenu = nullptr;
};

} // namespace lightsout
