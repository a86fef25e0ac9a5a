#pragma once

#include "core/session/rules_analysis.h"
#include "core/session/session.h"
#include "ui/learn/lesson.h"
#include "ui/widgets/actions.h"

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

/// The lessons on the mathematics.
class LearnPlace : public Place
{
    Q_OBJECT

public:
    LearnPlace(Session &session, QWidget *window);

private:
    RulesAnalyser m_analyser;
};

} // namespace lightsout
