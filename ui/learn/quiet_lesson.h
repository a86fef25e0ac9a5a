#pragma once

#include "ui/learn/lesson.h"

namespace lightsout {

class PressPager;

/// The presses that change nothing, and the many solutions that they give a puzzle.
class QuietLesson : public Lesson
{
    Q_OBJECT

public:
    explicit QuietLesson(const LessonParts &parts);

protected:
    BoardMarks present() override;

private:
    void showPatterns();
    void showSolutions();
    void play(const Board &pattern);

    QLabel *m_census;
    PressPager *m_patterns;
    QLabel *m_played;
    QLabel *m_solutionsText;
    QWidget *m_cover;
    PressPager *m_solutions;
    /// The pattern that was last played.
    Board m_playing;
};

} // namespace lightsout
