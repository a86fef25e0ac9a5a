#pragma once

#include "core/session/rules_analysis.h"
#include "core/session/session.h"
#include "ui/widgets/actions.h"

namespace lightsout {

class LessonPage;
class PageStack;

/// The lessons on the mathematics. It opens on their cards.
class LearnPlace : public Place
{
    Q_OBJECT

public:
    LearnPlace(Session &session, CommandWindow *window);

    QWidget *makePage() override;
    bool studiesPuzzle() const override { return true; }

private:
    void openLesson(int index);

    Session &m_session;
    RulesAnalyser m_analyser;
    PageStack *m_stack = nullptr;
    QWidget *m_cards = nullptr;
    LessonPage *m_lessons = nullptr;
};

} // namespace lightsout
