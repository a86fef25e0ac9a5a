#pragma once

#include "core/picture/screenshot_intake.h"
#include "ui/solve/answer_wording.h"
#include "ui/solve/step_panel.h"
#include "ui/widgets/actions.h"

class QLabel;
class QPushButton;

namespace lightsout {

class ChecklistView;
class ContradictionView;

/// The third step: a click says "I pressed this". Beside the board is the answer as a checklist,
/// with what it assumes. If there is none, it says what to try or to check.
class AnswerStep : public StepPanel
{
    Q_OBJECT

public:
    AnswerStep(Session &session, const ActionSet &actions);

    void refresh() override;
    QString instruction() const override;
    BoardMarks marks() const override;
    BoardView::Input input() const override { return BoardView::Input::Press; }
    void click(Press press) override;

private:
    void connectButtons();
    bool showsAnswer() const { return m_state == AnswerState::Solvable; }
    void refreshCheck();
    void refreshArrival();
    void refreshOtherGoal();

    Document &m_document;
    const Adviser &m_adviser;
    Workbench &m_workbench;
    RuleInquiry &m_inquiry;
    ScreenshotIntake m_intake;
    AnswerState m_state = AnswerState::Searching;
    std::optional<Press> m_pressToCheck;

    QLabel *m_title;
    QLabel *m_note;
    QLabel *m_caveat;
    QLabel *m_arrival;
    QPushButton *m_reconsider;
    QLabel *m_check;
    QPushButton *m_theyDid;
    QPushButton *m_otherChange;
    QWidget *m_checkCard;
    ContradictionView *m_contradiction;
    QPushButton *m_chooseGoal;
    QPushButton *m_otherGoal;
    QPushButton *m_proof;
    QPushButton *m_nextLevel;
    ChecklistView *m_checklist;
    QWidget *m_endButtons;
    QString m_lastAnnounced;
};

} // namespace lightsout
