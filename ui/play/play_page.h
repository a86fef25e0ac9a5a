#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PlayArea;
class SidePanel;

/// The board beside the side panel. Unless the player asks for it, the panel is closed in a scored
/// game, and where it would leave the board too little room.
class PlayPage : public PanelPage
{
    Q_OBJECT

public:
    PlayPage(Session &session, const ActionSet &actions, std::function<QWidget *()> makeSolverView);

    void showMoves();
    QSize minimumSizeHint() const override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    void openPanel(bool open);
    bool hasRoomForPanel() const;
    void refresh();

    const Document &m_document;
    Preferences &m_preferences;
    QAction *m_toggle;
    PlayArea *m_area;
    SidePanel *m_panel;
    /// The player has opened the panel, in the game with this id and at this size of window.
    std::optional<std::pair<QString, QSize>> m_opened;
};

} // namespace lightsout
