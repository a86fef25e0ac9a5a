#include "ui/learn/learn_place.h"

#include "ui/board/picture_card.h"
#include "ui/learn/task_page.h"
#include "ui/widgets/card_grid.h"
#include "ui/widgets/page_scroller.h"

namespace lightsout {

LearnPlace::LearnPlace(Session &session, CommandWindow *window)
    : Place({PlaceId::Learn, tr("Learn"), tr("Lea&rn")}, window)
    , m_session(session)
    , m_analyser(session.adviser)
{
    beginGroup(Menu::Solver, 1);
    QAction *why = add(Command::WhyImpossible, tr("&Why Is It Impossible?"), {Qt::Key_W}, [this] {
        // The board in question may be Watch's own.
        const Game game = m_session.document.game();
        const bool wasStudying = m_session.document.isStudying();
        emit placeRequested(id());
        if (wasStudying)
            m_session.document.study(game.remainingPuzzle());
        else
            m_session.document.follow(m_session.document.playersHistory());
        openLesson(setting::lesson.highest, LessonPage::OnBoard::Present);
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
        const auto refresh = [=, this] {
            const bool isDone = m_session.scores.progress().lessons.contains(entry.id);
            card->setCaption(isDone ? tr("✓ Done. %1").arg(entry.summary) : entry.summary);
        };
        connect(&m_session.scores, &Scorekeeper::changed, card, refresh);
        refresh();
        m_session.preferences.follow(setting::lesson, card,
                                     [=](int last) { card->setCurrent(last == index); });
        connect(card, &PictureCard::clicked, this,
                [=, this] { openLesson(index, LessonPage::OnBoard::Own); });
        grid->addCard(card);
        ++index;
    }
    m_cards = scrollingPage(
        new PageHeader(
            tr("The mathematics"),
            tr("Pick a lesson. Each has a small board of its own, and ends with a task.")),
        {grid});
    m_stack = new PageStack;
    m_stack->showPage(m_cards);
    return m_stack;
}

QString LearnPlace::statusText() const
{
    if (m_lessons && m_stack->currentWidget() == m_lessons)
        return {};
    return tr("%L1 of %L2 lessons done")
        .arg(m_session.scores.progress().lessons.size())
        .arg(setting::lesson.highest + 1);
}

void LearnPlace::openLesson(int index, LessonPage::OnBoard board)
{
    if (!m_lessons) {
        m_lessons = new LessonPage({m_session.document, m_session.adviser, m_session.lessonOverlay,
                                    m_analyser, m_session.random, action(Command::WhyImpossible)},
                                   m_session);
        connect(m_lessons, &LessonPage::closed, this, [this] { showPage(m_cards); });
        connect(m_lessons, &LessonPage::taskWanted, this, &LearnPlace::openTask);
    }
    m_lessons->openLesson(index, board);
    showPage(m_lessons);
}

void LearnPlace::openTask(const LessonEntry &lesson)
{
    if (!m_task) {
        m_task = new TaskPage(m_session.scores, m_session.random);
        m_taskScroller = new PageScroller(m_task);
        m_taskScroller->setFocusProxy(m_task);
        connect(m_task, &TaskPage::closed, this, [this] { showPage(m_lessons); });
        connect(m_task, &TaskPage::allLessonsWanted, this, [this] { showPage(m_cards); });
        connect(m_task, &TaskPage::chapterChosen, this, &LearnPlace::playChapter);
        connect(&m_session.scores, &Scorekeeper::changed, this, &Place::statusChanged);
    }
    m_task->open(lesson);
    showPage(m_taskScroller);
}

void LearnPlace::playChapter(const QString &id)
{
    const std::span levels = m_session.scores.catalogue().levelsOf(id);
    const auto next = std::ranges::find_if(levels, [this](const Level &level) {
        return !m_session.scores.progress().levels.contains(level.id);
    });
    showPage(m_cards);
    m_session.autosaver.play((next == levels.end() ? levels.front() : *next).newGame());
    emit placeRequested(PlaceId::Play);
}

void LearnPlace::showPage(QWidget *page)
{
    m_stack->showPage(page);
    emit statusChanged();
}

} // namespace lightsout
