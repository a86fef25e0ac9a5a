#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

class QPushButton;

namespace lightsout {

class CardGrid;
class KeptPictureView;
class PictureCard;

/// Solve while it has no puzzle: where to paste one, the player's games and recent puzzles, the
/// kinds of puzzle, and behind those the known games.
class StartPage : public PageStack
{
    Q_OBJECT

public:
    StartPage(Session &session, ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeDropZone();
    QWidget *makeKinds();
    QWidget *makeKnownGames();
    /// The card sets up this game, and keeps any picture to copy from.
    PictureCard *makeCard(const QString &name, const QString &title, const Game &game,
                          const Puzzle &picture);
    PictureCard *makeGameCard(const QString &name, const KnownGame &known);
    void refresh();

    Session &m_session;
    Document &m_document;
    ActionSet &m_actions;
    QPushButton *m_back;
    QPushButton *m_markBoard;
    PageHeader *m_header;
    QWidget *m_dropZone;
    KeptPictureView *m_keptPicture;
    QWidget *m_myGamesHeading;
    CardGrid *m_myGames;
    QWidget *m_recentHeading;
    CardGrid *m_recent;
    QWidget *m_first = nullptr;
    /// Made when it is first needed.
    QWidget *m_knownGames = nullptr;
};

} // namespace lightsout
