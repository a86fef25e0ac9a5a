#pragma once

#include "core/session/session.h"
#include "ui/learn/lesson_list.h"
#include "ui/widgets/pages.h"

namespace lightsout {

class GameBoard;

/// One lesson at a time, with the board. The large room goes to the lesson's stage and the board.
/// The text grows with the window, for a projector.
class LessonPage : public PanelPage
{
    Q_OBJECT

public:
    LessonPage(const LessonParts &parts, Preferences &preferences);

    void openLesson(int index);

signals:
    void closed();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    QWidget *makeNavigation();
    QWidget *makePracticeCard();
    void showWhatApplies();
    void refreshOffer();
    bool isLessonShown() const;
    void refreshInstruction();
    void fitText();
    bool isBoardAside() const;

    LessonParts m_parts;
    Preferences &m_preferences;
    const std::vector<LessonEntry> m_entries = lessonList();
    int m_index = 0;
    PageHeader *m_header;
    GameBoard *m_board;
    QWidget *m_offer = nullptr;
    QLabel *m_offerText = nullptr;
    QVBoxLayout *m_mainColumn = nullptr;
    QVBoxLayout *m_panelColumn = nullptr;
    /// Each is made when it is first needed.
    std::map<int, Lesson *> m_lessons;
};

} // namespace lightsout
