#include "ui/learn/learn_place.h"

#include "ui/learn/learn_panel.h"

namespace lightsout {

LearnPlace::LearnPlace(Session &session, QWidget *window)
    : Place(window)
    , m_analyser(session.adviser)
{
    beginGroup(Menu::Solver, 1);
    QAction *why = add("whyImpossible", tr("&Why Is It Impossible?"), {Qt::Key_W}, [this] {
        static_cast<LearnPanel *>(page->widget)->chooseImpossibleLesson();
        emit pageRequested("learn");
    });
    const auto refresh = [&session, why] { why->setEnabled(session.adviser.isImpossible()); };
    connect(&session.adviser, &Adviser::changed, this, refresh);
    refresh();

    const LessonParts parts{session.document,
                            session.adviser,
                            session.lessonOverlay,
                            m_analyser,
                            session.dealer,
                            session.random,
                            why};
    page = {"learn", tr("Learn"), tr("Lea&rn"), new LearnPanel(parts, session.preferences)};
}

} // namespace lightsout
