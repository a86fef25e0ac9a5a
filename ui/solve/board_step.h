#pragma once

#include "core/session/session.h"
#include "ui/solve/step_panel.h"

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace lightsout {

class Captioned;
class GoalChoices;
class GridFixer;
class PictureEditor;
class PictureView;

/// The first step: a click sets a light. Beside the board are its size, its states and the goal.
class BoardStep : public StepPanel
{
    Q_OBJECT

public:
    BoardStep(Session &session, PictureEditor &editor, PictureView *picture);

    /// It stands below the board.
    QPushButton *fixButton() const { return m_fix; }

    void refresh() override;
    QString instruction() const override;
    BoardMarks marks() const override;
    BoardView::Input input() const override;
    void click(Cell cell) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void connectChoices();
    void report(const std::optional<Error> &error);
    void refreshNumbers(const Design &design);
    /// Levers that nobody has tried have no answer to show.
    Workbench::Step nextStep() const;

    const Document &m_document;
    Workbench &m_workbench;
    PictureView *m_picture;
    GoalChoices *m_goal;
    GridFixer *m_fixer;
    QSpinBox *m_width;
    QSpinBox *m_height;
    QSpinBox *m_states;
    /// Each of those in its caption.
    std::map<const QWidget *, Captioned *> m_fields;
    QWidget *m_numbers = nullptr;
    QPushButton *m_locks;
    QCheckBox *m_litOnly;
    QPushButton *m_next;
    QPushButton *m_fix;
};

} // namespace lightsout
