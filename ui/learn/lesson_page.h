#pragma once

#include "core/session/session.h"
#include "ui/learn/lesson_list.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class BoardChoice;
class GameBoard;

/// One lesson at a time, with the board. The large room goes to the lesson's stage and the board.
/// The text grows with the window, for a projector.
class LessonPage : public PanelPage
{
    Q_OBJECT

public:
    LessonPage(const LessonParts &parts, Session &session);

    enum class OnBoard { Own, Present };
    void openLesson(int index, OnBoard board);

signals:
    void closed();
    void taskWanted(const lightsout::LessonEntry &lesson);

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeNavigation();
    void showWhatApplies();
    bool isLessonShown() const;
    bool suitsPlayersBoard() const;
    void refreshInstruction();
    void fitText();
    bool isBoardAside() const;

    LessonParts m_parts;
    Preferences &m_preferences;
    const std::vector<LessonEntry> m_entries = lessonList();
    int m_index = 0;
    /// It was on its own board when it was last in sight.
    bool m_wasOnOwnBoard = false;
    PageHeader *m_header;
    GameBoard *m_board;
    BoardChoice *m_choice;
    QLabel *m_boardNote;
    QVBoxLayout *m_mainColumn = nullptr;
    QVBoxLayout *m_panelColumn = nullptr;
    /// Each is made when it is first needed.
    std::map<int, Lesson *> m_lessons;
};

} // namespace lightsout
