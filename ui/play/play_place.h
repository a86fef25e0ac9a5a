#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class PlayArea;

/// Playing: the large board, the list of moves, new games, undo and help.
class PlayPlace : public Place
{
    Q_OBJECT

public:
    PlayPlace(Session &session, QWidget *window);

    PlayArea *area() const { return m_area; }

private:
    void addGameActions();
    void addMoveActions();
    void addHelpActions();
    void undo();
    void askForHint(Adviser::HintKind kind);
    QString whyRefused(Cell cell) const;
    void refresh();

    Session &m_session;
    Document &m_document;
    PlayArea *m_area = nullptr;
};

} // namespace lightsout
