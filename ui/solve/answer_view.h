#pragma once

#include "core/session/workbench.h"
#include "ui/widgets/actions.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lightsout {

class ChecklistView;

/// The answer to the puzzle in Solve as a checklist. If there is none, it says why, and what may
/// have been copied wrong.
class AnswerView : public QWidget
{
    Q_OBJECT

public:
    AnswerView(Document &document, const Adviser &adviser, Workbench &workbench,
               const ActionSet &actions);

    std::optional<Cell> pointedButton() const;
    /// The lights that the text calls dashed.
    Board suspects() const;

signals:
    void pointed();
    void teachingRequested();

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// What the view has to say.
    enum class State {
        Searching,
        AtGoal,
        Solved,
        Solvable,
        NeedsWires,
        NeedsGrid,
        Undecided,
        Impossible
    };

    State state() const;
    /// Empty where a pattern gives the rule of every button.
    std::vector<Cell> unshownButtons() const;
    void refresh();
    QString titleText(State now) const;
    QString noteText(State now) const;
    QString guessedGoalText() const;
    QString answerText() const;
    QString reasonText() const;
    QString suspicionText() const;
    void showOtherGoal(State now);

    const Document &m_document;
    const Adviser &m_adviser;
    Workbench &m_workbench;
    QLabel *m_title;
    QLabel *m_note;
    QLabel *m_caveat;
    QPushButton *m_teach;
    QPushButton *m_otherGoal;
    QPushButton *m_proof;
    ChecklistView *m_checklist;
    QString m_lastAnnounced;
};

} // namespace lightsout
