#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class PackActions;

/// Choosing what to play: a level, the daily puzzle, or an unfinished game.
class LevelsPlace : public Place
{
    Q_OBJECT

public:
    LevelsPlace(Session &session, PackActions &packActions, CommandWindow *window);

    QWidget *makePage() override;
    const History *history() const override { return &m_session.document.playHistory(); }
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
    PackActions &m_packActions;
};

} // namespace lightsout
