#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

#include <array>

class QPushButton;

namespace lightsout {

class BoardStep;
class BoardView;
class ChoiceRow;
class KeptPictureView;
class PictureEditor;
class PictureView;
class RuleStep;
class StepPanel;

/// The puzzle in Solve: its board below the three steps, and beside that the panel of the step that
/// the player is at. That panel decides what the board shows, and what a click on it means.
class MatchPage : public PanelPage
{
    Q_OBJECT

public:
    MatchPage(Session &session, PictureEditor &pictureEditor, ActionSet &actions);

protected:
    bool event(QEvent *event) override;
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QWidget *makeMain(const ActionSet &actions);
    QWidget *makePanel();
    StepPanel *panel() const { return m_panels[int(m_workbench.step())]; }
    bool showsTable() const;
    /// The key pastes a matrix into the table, and not a new puzzle.
    bool pastesTable(const QKeyEvent &key) const;
    void refresh();
    void refreshSteps();
    /// Shows the table, the screenshot or the plain board, and returns it.
    QWidget *refreshBoard();

    Document &m_document;
    Adviser &m_adviser;
    Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    PageHeader *m_header;
    ChoiceRow *m_steps;
    BoardView *m_board;
    QWidget *m_scroller;
    PictureView *m_picture;
    KeptPictureView *m_keptPicture;
    QPushButton *m_nameGame;
    BoardStep *m_boardStep;
    RuleStep *m_ruleStep;
    std::array<StepPanel *, 3> m_panels;
    /// The nodes of a network stay put once its wiring has been touched.
    bool m_isSteady = false;
    bool m_isRefreshing = false;
};

} // namespace lightsout
