#pragma once

#include "core/session/scorekeeper.h"
#include "ui/learn/lesson_list.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace lightsout {

class BoardRow;
class ChaseTableView;
class PageHeader;

/// The task that ends a lesson, and what comes of the answer.
class TaskPage : public QWidget
{
    Q_OBJECT

public:
    TaskPage(Scorekeeper &scores, Random &random);

    void open(const LessonEntry &lesson);

signals:
    void closed();
    void allLessonsWanted();
    void chapterChosen(const QString &id);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void setNewTask();
    void showPictures();
    void check();
    void showVerdict(const std::optional<LessonTask::Verdict> &verdict);

    Scorekeeper &m_scores;
    Random &m_random;
    LessonEntry m_lesson;
    std::unique_ptr<LessonTask> m_task;
    PageHeader *m_header;
    BoardRow *m_boards;
    ChaseTableView *m_table;
    QLabel *m_verdict;
    QPushButton *m_check;
    QPushButton *m_chapter;
};

} // namespace lightsout
