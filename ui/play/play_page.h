#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class PlayArea;
class SidePanel;

/// The board beside the side panel. The panel stays as the player left it, in scored games and in
/// others, unless it would leave the board too little room.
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
    const Setting<bool> &panelSetting() const;
    bool hasRoomForPanel() const;
    void refresh();

    const Document &m_document;
    Preferences &m_preferences;
    QAction *m_toggle;
    PlayArea *m_area;
    SidePanel *m_panel;
    /// The player has opened the panel at this size of window.
    std::optional<QSize> m_openedAt;
};

} // namespace lightsout
