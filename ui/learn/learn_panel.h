#pragma once

#include "ui/learn/lesson.h"

#include <QWidget>

class QComboBox;
class QVBoxLayout;

namespace lightsout {

/// The five lessons, one at a time.
class LearnPanel : public QWidget
{
    Q_OBJECT

public:
    LearnPanel(const LessonParts &parts, Preferences &preferences);

    void chooseImpossibleLesson();

protected:
    void showEvent(QShowEvent *event) override;

private:
    QWidget *makePracticeCard();
    void showChosenLesson();

    LessonParts m_parts;
    Preferences &m_preferences;
    QComboBox *m_choice;
    QVBoxLayout *m_layout;
    /// Each is made when it is first needed, which keeps it out of the start-up time.
    std::map<int, Lesson *> m_lessons;
};

} // namespace lightsout
