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

    QWidget *makePage() override;
    QString statusText() const override
    {
        return tr("Every level is open, and every par is proven");
    }

private:
    void copyResultOf(const Game &daily);
    void play(const Game &game);
    void fillUnfinishedMenu(QMenu *menu);
    void listUnfinished(QMenu *menu, int skipped);

    Session &m_session;
};

} // namespace lightsout
