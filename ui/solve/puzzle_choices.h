#pragma once

#include "core/session/workbench.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QSpinBox;

namespace lightsout {

class Captioned;
class ChoiceRow;

/// The few choices that the kind of puzzle in Solve needs: its goal, its size, its states and its
/// rule. The rules editor has the rest.
class PuzzleChoices : public QWidget
{
    Q_OBJECT

public:
    PuzzleChoices(const Document &document, Workbench &workbench, ActionSet &actions);

signals:
    void goalChosen();
    void ownGoalRequested();
    void teachingRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void connectChoices();
    void chooseGoal(Goal::Kind kind);
    void report(const std::optional<Error> &error);
    void refresh();
    void refreshGoal(const Puzzle &puzzle);
    void refreshNumbers(const Design &design);
    void refreshRule(const Rules &rules);

    const Document &m_document;
    Workbench &m_workbench;
    ActionSet &m_actions;
    ChoiceRow *m_goal;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_states;
    QWidget *m_numbers = nullptr;
    ChoiceRow *m_reach;
    ChoiceRow *m_order;
    /// Each of those in its caption.
    std::map<const QWidget *, Captioned *> m_fields;
};

} // namespace lightsout
