#include "ui/learn/task_page.h"

#include "core/text/names.h"
#include "ui/board/board_row.h"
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
    , m_verdict(paragraph({}, {}, "taskVerdict"))
    , m_check(quietButton("checkTask", tr("Check my answer"), "primary"))
    , m_chapter(quietButton("playChapter", {}, "primary"))
{
    QPushButton *another = quietButton("anotherTask", tr("Another task"));
    QPushButton *back = quietButton("backToLesson", tr("‹ The lesson"));
    m_verdict->setFont(scaledFont(1.2));
    reserveLines(m_verdict, 2);
    QVBoxLayout *column = layOutPage(this);
    column->addWidget(m_header);
    column->addWidget(m_boards);
    column->addWidget(m_verdict);
    column->addLayout(new FlowLayout({m_check, m_chapter, another, back}));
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
        open(m_lesson);
        setFocus();
    });
    connect(back, &QPushButton::clicked, this, &TaskPage::closed);
}

void TaskPage::open(const LessonEntry &lesson)
{
    m_lesson = lesson;
    m_task = lesson.makeTask(m_random);
    m_header->setTitle(tr("%1: your turn").arg(lesson.title));
    setAnnouncedText(m_header->instruction(), m_task->question());
    const Catalogue &catalogue = m_scores.catalogue();
    const Chapter &chapter = catalogue.chapterOf(catalogue.levelsOf(lesson.chapterId).front());
    m_chapter->setText(tr("Play “%1”").arg(packText(chapter.title, chapter.id)));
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
    m_check->setVisible(!isRight);
    setRole(m_verdict, isRight ? "accent" : "warning");
    setAnnouncedText(m_verdict,
                     verdict ? (isRight ? tr("Right. %1") : tr("Not yet. %1")).arg(verdict->reason)
                             : QString());
}

} // namespace lightsout
