#pragma once

#include "core/board/board_marks.h"
#include "core/game/document.h"

#include <QTimer>

namespace lightsout {

/// What a lesson shows on the large board. None of it changes the game.
class LessonOverlay : public QObject
{
    Q_OBJECT

public:
    /// Presses that are acted out one by one, in place of the game's own lights.
    struct Demonstration
    {
        Board lights;
        std::vector<Press> presses;
        int made = 0;
        /// How often each button is still to be pressed, modulo the states.
        Board toCome;
    };

    explicit LessonOverlay(const Document &document);

    const BoardMarks &marks() const { return m_marks; }
    void setMarks(const BoardMarks &marks);

    const std::optional<Demonstration> &demonstration() const { return m_demonstration; }
    /// Any change to the game stops it.
    void demonstrate(const Board &from, const std::vector<Press> &presses);
    void stopDemonstration();

    /// The button that the mouse or the cursor was last on, if it is on this board.
    std::optional<Cell> pointedButton() const;
    void pointAt(Cell cell);

signals:
    void changed();
    void pointed();
    /// A lesson is about to hide the button that has the keyboard.
    void keyboardReturned();
    /// A demonstration has run to its end, on this board.
    void demonstrated(const lightsout::Board &lights);

private:
    void advance();

    const Document &m_document;
    BoardMarks m_marks;
    std::optional<Demonstration> m_demonstration;
    Cell m_pointedAt;
    QTimer m_timer;
};

} // namespace lightsout
