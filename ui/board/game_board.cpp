#include "ui/board/game_board.h"

#include "core/game/review.h"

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

/// What the game, the adviser and a lesson have to mark, put together.
BoardMarks marksOnLargeBoard(const Adviser &adviser, const LessonOverlay &lessonOverlay)
{
    if (const auto &shown = lessonOverlay.demonstration())
        return demonstrationMarks(*shown);

    // While a lesson points at buttons, the rings of the overlay could not be told from its own.
    BoardMarks marks = lessonOverlay.marks();
    if (marks.presses.isDark()) {
        marks.presses = adviser.overlay();
        if (adviser.game().rules().isOrdered())
            marks.order = adviser.overlaySequence();
    }
    addPlayMarks(marks, adviser.game());
    if (const auto hint = adviser.hint(); hint && hint->undoFirst == 0) {
        if (hint->kind == Adviser::HintKind::Button)
            marks.hint = hint->button;
        else
            marks.row = hint->button.row;
    }
    return marks;
}

} // namespace

GameBoard::GameBoard(Document &document, const Adviser &adviser, LessonOverlay &lessonOverlay,
                     Preferences &preferences)
    : BoardScroller(new BoardView("board", BoardLook::Large))
    , m_adviser(adviser)
    , m_lessonOverlay(lessonOverlay)
{
    board()->setAccessibleName(tr("Board"));
    board()->setInput(BoardView::Input::Press);
    preferences.follow(setting::animation, this, [this](bool on) { board()->setAnimated(on); });

    connect(board(), &BoardView::pressed, this, [&](Cell button) {
        // During a demonstration the board does not show the game, so a click only ends that.
        if (lessonOverlay.demonstration())
            lessonOverlay.stopDemonstration();
        else
            document.press(button);
    });
    connect(board(), &BoardView::pointedAt, &lessonOverlay, &LessonOverlay::pointAt);
    connect(board(), &BoardView::pencilled, &document, &Document::togglePencilMark);

    const auto takeKeyboard = [this] {
        if (isVisible())
            board()->setFocus();
    };
    connect(&lessonOverlay, &LessonOverlay::keyboardReturned, this, takeKeyboard);
    connect(&document, &Document::changed, this, [=](Document::Change change) {
        // A game that was picked by keyboard is ready to be played by keyboard.
        if (change == Document::Change::Game)
            takeKeyboard();
    });
    connect(&lessonOverlay, &LessonOverlay::changed, this, &GameBoard::refresh);
    connect(&document, &Document::annotated, this, &GameBoard::refresh);
    connect(&adviser, &Adviser::changed, this, &GameBoard::refresh);
}

void GameBoard::showEvent(QShowEvent *)
{
    refresh();
}

void GameBoard::refresh()
{
    if (!isVisible())
        return;
    const Game &game = m_adviser.game();
    const auto &demonstration = m_lessonOverlay.demonstration();
    board()->setLights(game.rules(), demonstration ? demonstration->lights : game.lights());
    const BoardMarks marks = marksOnLargeBoard(m_adviser, m_lessonOverlay);
    const BoardMarks before = board()->scene().marks;
    board()->setMarks(marks);
    if (marks.hint && marks.hint != before.hint && !demonstration) {
        if (m_adviser.hint())
            zoomInOn(*marks.hint);
        board()->setCursorCell(*marks.hint);
    }
    if (marks.row && marks.row != before.row)
        board()->setCursorCell({*marks.row, board()->cursorCell().column});

    board()->setNeededValue(game.neededValue());
    board()->setInput(game.isWon() && !demonstration ? BoardView::Input::None
                                                     : BoardView::Input::Press);
}

} // namespace lightsout
