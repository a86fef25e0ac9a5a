#include "ui/learn/learn_place.h"

#include "ui/board/picture_card.h"
#include "ui/learn/lesson_page.h"
#include "ui/widgets/card_grid.h"

namespace lightsout {

LearnPlace::LearnPlace(Session &session, CommandWindow *window)
    : Place({PlaceId::Learn, tr("Learn"), tr("Lea&rn")}, window)
    , m_session(session)
    , m_analyser(session.adviser)
{
    beginGroup(Menu::Solver, 1);
    QAction *why = add(Command::WhyImpossible, tr("&Why Is It Impossible?"), {Qt::Key_W}, [this] {
        emit placeRequested(id());
        openLesson(setting::lesson.highest);
    });
    needPuzzle({Command::WhyImpossible});
    const auto refresh = [&session, why] {
        why->setEnabled(session.adviser.isImpossible() && !session.workbench.isAssumed());
    };
    connect(&session.adviser, &Adviser::changed, this, refresh);
    refresh();
}

QWidget *LearnPlace::makePage()
{
    auto *grid = new CardGrid(14, 3);
    for (int index = 0; const LessonEntry &entry : lessonList()) {
        auto *card =
            new PictureCard("lesson" + QString::number(index + 1), entry.title, entry.picture);
        card->setCaption(entry.summary);
        m_session.preferences.follow(setting::lesson, card,
                                     [=](int last) { card->setCurrent(last == index); });
        connect(card, &PictureCard::clicked, this, [=, this] { openLesson(index); });
        grid->addCard(card);
        ++index;
    }
    m_cards = scrollingPage(
        new PageHeader(tr("The mathematics"),
                       tr("Pick a lesson. Each one works on the puzzle that you have on screen.")),
        {grid});
    m_stack = new PageStack;
    m_stack->showPage(m_cards);
    return m_stack;
}

void LearnPlace::openLesson(int index)
{
    if (!m_lessons) {
        m_lessons = new LessonPage({m_session.document, m_session.adviser, m_session.lessonOverlay,
                                    m_analyser, m_session.dealer, m_session.random,
                                    action(Command::WhyImpossible)},
                                   m_session.preferences);
        connect(m_lessons, &LessonPage::closed, this, [this] { m_stack->showPage(m_cards); });
    }
    m_lessons->openLesson(index);
    m_stack->showPage(m_lessons);
}

} // namespace lightsout
