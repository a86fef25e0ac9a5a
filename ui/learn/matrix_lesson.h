#pragma once

#include "ui/learn/lesson.h"

class QPushButton;

namespace lightsout {

class MatrixView;

/// A press as the sum of two matrices, and why the order of presses does not matter.
class MatrixLesson : public Lesson
{
    Q_OBJECT

public:
    explicit MatrixLesson(const LessonParts &parts);

protected:
    BoardMarks present() override;

private:
    QLayout *makeSum();
    QLayout *makeCopyRow();
    void replayShuffled();
    Cell button() const;
    Board pressMatrix() const;

    QLabel *m_introduction;
    MatrixView *m_board;
    MatrixView *m_press;
    MatrixView *m_sum;
    QLabel *m_caption;
    QLabel *m_copied;
    QLabel *m_orderHeading;
    QLabel *m_orderText;
    QPushButton *m_shuffle;
    QLabel *m_shuffled;
};

} // namespace lightsout
