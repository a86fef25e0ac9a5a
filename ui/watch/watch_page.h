#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

/// One method at work, or the race of all, beside the controls.
class WatchPage : public PanelPage
{
    Q_OBJECT

public:
    /// The buttons stand beside the annealer's figures.
    WatchPage(Session &session, const ActionSet &actions, const QList<QWidget *> &buttons);

private:
    void refresh();

    Session &m_session;
    PageHeader *m_header;
    PageStack *m_stack;
    QWidget *m_oneMethod = nullptr;
    QWidget *m_race = nullptr;
};

} // namespace lightsout
