#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PictureCard;
class PictureEditor;

/// The pictured start of Solve and the known games, or else the puzzle that Solve has.
class SolvePage : public PageStack
{
    Q_OBJECT

public:
    SolvePage(Session &session, PictureEditor &pictureEditor, ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeStart();
    QWidget *makeDropZone();
    QWidget *makeKnownGames();
    /// The card sets up this puzzle.
    PictureCard *makeCard(const QString &name, const QString &title, const Puzzle &puzzle,
                          const Puzzle &picture);
    void refresh();

    Session &m_session;
    Document &m_document;
    PictureEditor &m_pictureEditor;
    ActionSet &m_actions;
    // Each is made when it is first needed.
    QWidget *m_start = nullptr;
    QWidget *m_knownGames = nullptr;
    QWidget *m_match = nullptr;
};

} // namespace lightsout
