#pragma once

#include "core/session/session.h"
#include "ui/board/board_scroller.h"

namespace lightsout {

/// The large board of the game on screen, with its hints, its overlay and a lesson's marks. A click
/// is a move. It follows the game while it is in sight.
class GameBoard : public BoardScroller
{
    Q_OBJECT

public:
    GameBoard(Document &document, const Adviser &adviser, LessonOverlay &lessonOverlay,
              Preferences &preferences);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void refresh();

    const Document &m_document;
    const Adviser &m_adviser;
    const LessonOverlay &m_lessonOverlay;
};

} // namespace lightsout
