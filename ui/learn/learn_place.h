#pragma once

#include "core/session/rules_analysis.h"
#include "core/session/session.h"
#include "ui/learn/lesson_page.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class PageStack;
class TaskPage;

/// The lessons on the mathematics. It opens on their cards.
class LearnPlace : public Place
{
    Q_OBJECT

public:
    LearnPlace(Session &session, CommandWindow *window);

    QWidget *makePage() override;
    QString statusText() const override;

private:
    void openLesson(int index, LessonPage::OnBoard board);
    void openTask(const LessonEntry &lesson);
    void playChapter(const QString &id);
    void showPage(QWidget *page);

    Session &m_session;
    RulesAnalyser m_analyser;
    PageStack *m_stack = nullptr;
    QWidget *m_cards = nullptr;
    LessonPage *m_lessons = nullptr;
    TaskPage *m_task = nullptr;
    QWidget *m_taskScroller = nullptr;
};

} // namespace lightsout
