#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

/// Choosing what to play: a level, the daily puzzle, or an unfinished game.
class LevelsPlace : public Place
{
    Q_OBJECT

public:
    LevelsPlace(Session &session, QWidget *window);

private:
    void fillUnfinishedMenu(QMenu *menu);

    Session &m_session;
};

} // namespace lightsout
