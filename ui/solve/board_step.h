#pragma once

#include "core/session/session.h"
#include "ui/solve/step_panel.h"

class QCheckBox;
class QPushButton;
class QSpinBox;

namespace lightsout {

class Captioned;
class DialChoices;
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
    QWidget *firstControl() const override;
    void click(Press press) override;
    void paint(Cell light, int value, bool continued) override;

protected:
    void hideEvent(QHideEvent *event) override;

private:
    void connectChoices();
    void report(const std::optional<Error> &error);
    void refreshNumbers(const Design &design);
    void dropTools();
    /// Levers or plates that nobody has tried have no answer to show.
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
    DialChoices *m_dials;
    QPushButton *m_locks;
    QPushButton *m_uncounted;
    QCheckBox *m_litOnly;
    QPushButton *m_next;
    QPushButton *m_fix;
};

} // namespace lightsout
