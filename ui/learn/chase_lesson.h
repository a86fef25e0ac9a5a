#pragma once

#include "ui/learn/lesson.h"
#include "ui/widgets/buttons.h"

class QPushButton;

namespace lightsout {

class BoardRow;
class ChaseTableView;

/// The tutor for light chasing.
class ChaseLesson : public Lesson
{
    Q_OBJECT

public:
    explicit ChaseLesson(const LessonParts &parts);

    bool appliesTo(const Puzzle &puzzle) const override;

protected:
    BoardMarks present() override;

private:
    QWidget *makeTutor();
    void pressNext();
    /// Where repeats are limited, the tutor only marks its presses.
    bool worksInPencil() const { return game().allowance().has_value(); }
    void updateChased();
    void pressMarks();
    void showControls();

    void showStage();
    void showTable();
    void showSummary();
    BoardMarks adviceMarks() const;

    QLabel *m_method;
    QWidget *m_cover;
    QList<QLabel *> m_stages;
    QPushButton *m_step;
    RunButton *m_run;
    QPushButton *m_pressMarks;
    QPushButton *m_why;
    QLabel *m_adviceLabel;
    QLabel *m_note;
    QLabel *m_tableNote;
    ChaseTableView *m_table;
    BoardRow *m_summary;
    QWidget *m_tutor;

    /// The game with its marked presses made, in the order in which they were marked.
    std::optional<Game> m_chased;
    ChaseAdvice m_advice;
    /// The presses that were due before the last change to the game.
    Board m_due;
    /// The last move was not one of those that were due.
    bool m_strayed = false;
    bool m_tutoredLastPress = false;
    bool m_pressing = false;
    /// The presses whose shortest equivalent is being shown, or looked for.
    std::pair<Design, Board> m_summarised;
    TaskRunner m_shortener;
};

} // namespace lightsout
