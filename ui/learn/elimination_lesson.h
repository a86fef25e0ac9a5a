#pragma once

#include "core/learn/elimination.h"
#include "ui/learn/lesson.h"
#include "ui/widgets/buttons.h"

class QCheckBox;
class QPushButton;
class QSlider;

namespace lightsout {

class SystemView;

/// Gaussian elimination of the board on screen, a column or an addition at a time.
class EliminationLesson : public Lesson
{
    Q_OBJECT

public:
    explicit EliminationLesson(const LessonParts &parts);

protected:
    BoardMarks present() override;

private:
    QWidget *makeStepper();
    QWidget *makeCopyRow();
    Puzzle towardOneGoal() const;
    QString caveat() const;
    QString explain(const EliminationStep &step) const;
    BoardMarks marksOf(const EliminationStep &step) const;

    QLabel *m_caveat;
    QLabel *m_tooLargeText;
    QWidget *m_cover;
    QSlider *m_slider;
    RunButton *m_run;
    QLabel *m_position;
    QLabel *m_explanation;
    QPushButton *m_use;
    QCheckBox *m_everyAddition;
    SystemView *m_system;
    QWidget *m_stepper;
    QWidget *m_copyRow;

    /// What was eliminated.
    Puzzle m_puzzle;
    Elimination::Pace m_pace = Elimination::Pace::ByColumn;
    std::optional<Elimination> m_elimination;
};

} // namespace lightsout
