#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class PlayPage;

/// Playing: the large board, the list of moves, new games, undo and help.
class PlayPlace : public Place
{
    Q_OBJECT

public:
    /// `makeSolverView` makes what the Solver tab shows.
    PlayPlace(Session &session, std::function<QWidget *()> makeSolverView, CommandWindow *window);

    QWidget *makePage() override;
    const History *history() const override { return &m_document.playHistory(); }
    bool showsAnnealer() const override { return true; }

private:
    void addGameActions();
    void addMoveActions();
    void addHelpActions();
    void undo();
    void askForHint(Adviser::HintStep step);
    QString whyRefused(Press press) const;
    void refresh();

    Session &m_session;
    Document &m_document;
    std::function<QWidget *()> m_makeSolverView;
    PlayPage *m_page = nullptr;
};

} // namespace lightsout
