#include "ui/learn/task_page.h"

#include "core/text/names.h"
#include "ui/board/board_row.h"
#include "ui/board/chase_table_view.h"
#include "ui/theme/theme.h"
#include "ui/widgets/buttons.h"
#include "ui/widgets/flow_layout.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pages.h"

#include <QVBoxLayout>

namespace lightsout {

namespace {

constexpr int mostPictures = 3;

} // namespace

TaskPage::TaskPage(Scorekeeper &scores, Random &random)
    : m_scores(scores)
    , m_random(random)
    , m_header(new PageHeader)
    , m_boards(new BoardRow({{"task0"}, {"task1"}, {"task2"}}, BoardRow::SpareRoom::Shared,
                            BoardLook::Large))
    , m_table(new ChaseTableView)
    , m_verdict(paragraph({}, {}, "taskVerdict"))
    , m_check(quietButton("checkTask", tr("Check my answer"), "primary"))
    , m_chapter(quietButton("playChapter", {}, "primary"))
{
    QPushButton *another = quietButton("anotherTask", tr("Another task"));
    QPushButton *back = quietButton("backToLesson", tr("‹ The lesson"));
    QPushButton *all = quietButton("leaveTask", tr("All lessons"));
    m_table->setObjectName("taskTable");
    m_verdict->setFont(scaledFont(1.2));
    reserveLines(m_verdict, 2);
    QVBoxLayout *column = layOutPage(this);
    column->addWidget(m_header);
    auto *pictures = new QHBoxLayout;
    pictures->addWidget(m_boards, 3);
    pictures->addWidget(m_table, 2);
    column->addLayout(pictures);
    column->addWidget(m_verdict);
    column->addLayout(new FlowLayout({m_check, another, back, all, m_chapter}));
    column->addStretch();
    setFocusProxy(m_boards->board(0));

    for (int index = 0; index < mostPictures; ++index) {
        connect(m_boards->board(index), &BoardView::pressed, this, [this, index](Press press) {
            m_task->choose(index, press.button);
            showPictures();
            showVerdict({});
        });
    }
    connect(m_check, &QPushButton::clicked, this, &TaskPage::check);
    connect(m_chapter, &QPushButton::clicked, this,
            [this] { emit chapterChosen(m_lesson.chapterId); });
    connect(another, &QPushButton::clicked, this, [this] {
        setNewTask();
        setFocus();
    });
    connect(back, &QPushButton::clicked, this, &TaskPage::closed);
    connect(all, &QPushButton::clicked, this, &TaskPage::allLessonsWanted);
}

void TaskPage::open(const LessonEntry &lesson)
{
    // A task that is under way waits while its lesson is read again.
    if (std::exchange(m_lesson, lesson).id != lesson.id || m_task->check().isRight)
        setNewTask();
}

void TaskPage::setNewTask()
{
    m_task = m_lesson.makeTask(m_random);
    m_header->setTitle(tr("%1: your turn").arg(m_lesson.title));
    setAnnouncedText(m_header->instruction(), m_task->question());
    const Catalogue &catalogue = m_scores.catalogue();
    const Chapter &chapter = catalogue.chapterOf(catalogue.levelsOf(m_lesson.chapterId).front());
    m_chapter->setText(tr("Play “%1”").arg(packText(chapter.title, chapter.id)));
    const std::vector<ChaseTable::Entry> entries = m_task->chaseTable();
    m_table->showEntries(entries, {}, true);
    m_table->setVisible(!entries.empty());
    showPictures();
    showVerdict({});
}

void TaskPage::resizeEvent(QResizeEvent *)
{
    m_boards->setLargestSide(window()->height() / 2);
}

void TaskPage::showPictures()
{
    const std::vector<LessonTask::Picture> pictures = m_task->pictures();
    m_boards->setShownCount(int(pictures.size()));
    for (int index = 0; const LessonTask::Picture &picture : pictures) {
        BoardView *board = m_boards->board(index);
        board->setLights(picture.design, picture.lights);
        board->setMarks(picture.marks);
        board->setInput(picture.takesChoices ? BoardView::Input::Pick : BoardView::Input::None);
        m_boards->setFootnote(index, picture.isChosen ? tr("▲ Your choice") : QString());
        m_boards->setCaption(index++, picture.caption);
    }
}

void TaskPage::check()
{
    const LessonTask::Verdict verdict = m_task->check();
    showVerdict(verdict);
    if (verdict.isRight) {
        m_chapter->setFocus();
        m_scores.noteLessonDone(m_lesson.id);
    }
}

void TaskPage::showVerdict(const std::optional<LessonTask::Verdict> &verdict)
{
    const bool isRight = verdict && verdict->isRight;
    m_chapter->setVisible(isRight);
    m_check->setEnabled(!isRight);
    setRole(m_verdict, isRight ? "accent" : "warning");
    setAnnouncedText(m_verdict,
                     verdict ? (isRight ? tr("Right. %1") : tr("Not yet. %1")).arg(verdict->reason)
                             : QString());
}

} // namespace lightsout
