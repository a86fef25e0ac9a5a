#include "ui/play/play_marks.h"

#include "core/game/move_record.h"

namespace lightsout {

namespace {

/// The presses that are still to come, and the next of them.
BoardMarks demonstrationMarks(const LessonOverlay::Demonstration &shown)
{
    BoardMarks marks{.presses = shown.toCome};
    if (shown.made < std::ssize(shown.presses))
        marks.hint = shown.presses[shown.made];
    return marks;
}

void addPlayMarks(BoardMarks &marks, const Game &game)
{
    if (!game.isWon()) {
        marks.pencil = game.pencilMarks();
        marks.goal = goalMarks(game.puzzle());
    } else if (!game.isPassed()) {
        marks.counts = repeatedButtons(game);
        marks.flagged = Board(game.rules().size);
        for (const auto &[button, count] : marks.counts)
            marks.flagged.set(button, 1);
    }
}

} // namespace

BoardMarks marksOnLargeBoard(const Document &document, const Adviser &adviser,
                             const LessonOverlay &lessonOverlay)
{
    if (const auto &shown = lessonOverlay.demonstration())
        return demonstrationMarks(*shown);

    // While a lesson points at buttons, the rings of the overlay could not be told from its own.
    BoardMarks marks = lessonOverlay.marks();
    if (marks.presses.isDark())
        marks.presses = adviser.overlay();
    if (!document.isEditing())
        addPlayMarks(marks, document.game());
    if (const auto hint = adviser.hint(); hint && hint->undoFirst == 0) {
        if (hint->kind == Adviser::HintKind::Button)
            marks.hint = hint->button;
        else
            marks.row = hint->button.row;
    }
    return marks;
}

} // namespace lightsout
