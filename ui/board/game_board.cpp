#include "ui/board/game_board.h"

#include "core/game/review.h"
#include "ui/widgets/motion.h"

namespace lightsout {

namespace {

/// The presses that are still to come, and the next of them.
BoardMarks demonstrationMarks(const LessonOverlay::Demonstration &shown)
{
    BoardMarks marks{.presses = shown.toCome};
    if (shown.made < std::ssize(shown.presses))
        marks.hint = shown.presses[shown.made].button;
    return marks;
}

void addRepeatMarks(BoardMarks &marks, const Game &game)
{
    if (!game.allowance() || game.repeats() == 0)
        return;
    marks.repeated = Board(game.rules().size);
    for (const auto &[button, count] : repeatedButtons(game))
        marks.repeated.set(button, 1);
}

void addHintMarks(BoardMarks &marks, const Adviser::Hint &hint, Size size)
{
    if (hint.showsPress())
        markPress(marks, hint.press);
    if (!hint.reason)
        return;
    const Deduction &step = hint.reason->step;
    marks.framed = marksOn(size, step.lights);
    marks.ruledOut = marksOn(size, hint.reason->ruledOut);
    if (hint.step == Adviser::HintStep::Where)
        return;
    marks.dashed = marksOn(size, hint.reason->spoilt);
    if (step.technique == Technique::QuietPattern)
        marks.considered = step.pattern;
    else if (step.isForced() && !hint.showsPress())
        marks.considered = marksOn(size, {hint.press.button});
}

void addPlayMarks(BoardMarks &marks, const Game &game)
{
    if (game.design().form() != Form::Tiles)
        marks.goal = goalMarks(game.puzzle());
    if (!game.isWon()) {
        marks.pencil = game.pencil().presses;
        marks.never = game.pencil().never;
        if (!game.rules().isOrdered())
            marks.pressed = game.pressed();
        marks.goal = goalMarks(game.puzzle());
        addRepeatMarks(marks, game);
    } else if (!game.isPassed()) {
        marks.counts = repeatedButtons(game);
        marks.flagged = Board(game.rules().size);
        for (const auto &[button, count] : marks.counts)
            marks.flagged.set(button, 1);
    } else if (game.rules().lightCount() <= maxCells && game.lights().isDark()) {
        marks.afterglow = game.puzzle().initial;
    }
}

/// What the game, the adviser and a lesson have to mark, put together.
BoardMarks marksOnLargeBoard(const Adviser &adviser, const LessonOverlay &lessonOverlay,
                             bool isPencilling)
{
    if (const auto &shown = lessonOverlay.demonstration())
        return demonstrationMarks(*shown);

    // While a lesson points at buttons, the rings of the overlay could not be told from its own.
    BoardMarks marks = lessonOverlay.marks();
    if (marks.presses.isDark()) {
        marks.presses = adviser.overlay();
        if (isPencilling && !marks.presses.isDark())
            marks.presses = marks.presses - adviser.game().pencil().presses;
        if (adviser.game().rules().isOrdered())
            marks.order = stepsOf(adviser.overlaySequence());
    }
    addPlayMarks(marks, adviser.game());
    if (adviser.hint())
        addHintMarks(marks, *adviser.hint(), adviser.game().rules().size);
    return marks;
}

} // namespace

GameBoard::GameBoard(Document &document, const Adviser &adviser, LessonOverlay &lessonOverlay,
                     Preferences &preferences)
    : BoardScroller(new BoardView("board", BoardLook::Large))
    , m_document(document)
    , m_adviser(adviser)
    , m_lessonOverlay(lessonOverlay)
{
    board()->setAccessibleName(tr("Board"));
    board()->setInput(BoardView::Input::Press);
    followAnimation(preferences, this, [this](bool on) { board()->setAnimated(on); });

    connect(board(), &BoardView::pressed, this, [&](Press press) {
        // During a demonstration the board does not show the game, so a click only ends that.
        if (lessonOverlay.demonstration())
            lessonOverlay.stopDemonstration();
        else if (document.isPencilling())
            document.addPencilPress(press);
        else
            document.press(press);
    });
    connect(board(), &BoardView::pointedAt, &lessonOverlay, &LessonOverlay::pointAt);
    connect(&document, &Document::pressRefused, board(), &BoardView::showBlockage);
    connect(board(), &BoardView::pencilled, this, [&](Cell button) {
        if (document.isPencilling())
            document.toggleNever(button);
        else
            document.cyclePencilMark(button);
    });

    const auto takeKeyboard = [this] {
        if (isVisible())
            board()->setFocus();
    };
    connect(&lessonOverlay, &LessonOverlay::keyboardReturned, this, takeKeyboard);
    connect(&document, &Document::pressed, this, [this, &document] {
        board()->playEffect(BoardEffects::Kind::Ripple, document.game().lastMove());
        if (document.game().isPassed())
            board()->playEffect(BoardEffects::Kind::Wave, document.game().lastMove());
    });
    connect(&document, &Document::changed, this, [=, this](Document::Change change) {
        if (change == Document::Change::Game || change == Document::Change::Position)
            board()->effects().clear();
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
    const Board lights = m_document.isPencilling() ? game.pencilledLights() : game.lights();
    board()->setLights(game.design(), demonstration ? demonstration->lights : lights);
    const BoardMarks marks =
        marksOnLargeBoard(m_adviser, m_lessonOverlay, m_document.isPencilling());
    const BoardMarks before = board()->scene().marks;
    board()->setMarks(marks);
    if (marks.hint && marks.hint != before.hint && !demonstration) {
        if (m_adviser.hint())
            zoomInOn(*marks.hint);
        board()->setCursorCell(*marks.hint);
    }
    // The cursor tells a screen reader's user where to look.
    if (m_adviser.hint() && !marks.hint && marks.framed != before.framed && !marks.framed.isDark())
        board()->setCursorCell(*marks.framed.firstLit());

    board()->setNeededValue(game.neededValue());
    board()->setInput(game.isWon() && !demonstration ? BoardView::Input::None
                                                     : BoardView::Input::Press);
}

} // namespace lightsout
