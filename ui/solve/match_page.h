#pragma once

#include "core/session/session.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class AnswerView;
class BoardView;
class ChoiceRow;
class PictureChoices;
class PictureEditor;
class PictureTools;
class PictureView;
class TeachingBar;

/// The puzzle in Solve: its board with the tools that make it match another game, and beside that
/// the answer and the puzzle's few choices.
class MatchPage : public PanelPage
{
    Q_OBJECT

public:
    MatchPage(Session &session, PictureEditor &pictureEditor, ActionSet &actions);

protected:
    void showEvent(QShowEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// What a click on the board does. In the order of their buttons.
    enum Tool { SetLights, Teach, LocksAndHoles, SetGoal };

    /// The screenshot if the puzzle has one, and otherwise the plain board.
    BoardView *shownBoard() const;
    void connectBoard(const BoardView *board);
    QWidget *makeMain(const ActionSet &actions);
    QWidget *makePanel(ActionSet &actions);
    void chooseTool(Tool tool);
    void clickCell(Cell cell);
    void refresh();
    void refreshPicture();
    void refreshTools(const Puzzle &puzzle);
    BoardMarks marksFor(const Puzzle &puzzle) const;
    QString instructionFor(const Design &design) const;

    Document &m_document;
    Adviser &m_adviser;
    Workbench &m_workbench;
    ActionSet &m_actions;
    Tool m_tool = SetLights;
    /// The nodes of a network stay put once its wiring has been touched.
    bool m_isSteady = false;
    PageHeader *m_header;
    ChoiceRow *m_tools;
    BoardView *m_board;
    QWidget *m_scroller;
    PictureView *m_picture;
    PictureTools *m_pictureTools;
    PictureChoices *m_pictureChoices;
    TeachingBar *m_teaching;
    AnswerView *m_answer;
};

} // namespace lightsout
