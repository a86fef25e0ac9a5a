#include "core/game/document.h"

#include "core/board/board_marks.h"
#include "core/game/review.h"
#include "core/solve/exact_solver.h"

#include <utility>

namespace lightsout {
namespace {

/// The position, or after a win the puzzle as it began.
Puzzle puzzleToPassOn(const Game &game)
{
    return game.isWon() ? game.puzzle() : game.remainingPuzzle();
}

} // namespace

Document::Document(Game game, std::function<void(Change)> update, std::optional<Game> inSolve)
    : m_update(std::move(update))
    , m_play(std::move(game))
    , m_solve(std::move(inSolve))
{
}

void Document::follow(const History &history)
{
    if (&history == m_followed)
        return;
    emit aboutToChange();
    m_players = m_followed = &history == &m_play ? &m_play : &m_solve;
    announceNewGame();
}

void Document::study(const Puzzle &puzzle)
{
    emit aboutToChange();
    m_study = History(Game(puzzle));
    m_followed = &m_study;
    announceNewGame();
}

void Document::carryOver()
{
    const History &other = isSolving() ? m_play : m_solve;
    if (isBlank()) {
        follow(other);
        return;
    }
    const std::optional<Game> &there = other.game();
    const Puzzle puzzle = puzzleToPassOn(game());
    const bool isThere = isSolving() ? game().puzzle() == puzzleToPassOn(*there)
                                     : there && there->puzzle() == puzzle;
    Game carried = Game::inSolve(puzzle);
    // Solve shows the answer.
    carried.markAssisted();
    if (!game().isWon())
        markAssisted();
    const QString file = game().isScored() || game().evidence() ? QString() : path();
    follow(other);
    if (!isThere)
        replace({.game = std::move(carried), .path = file, .isSetUp = isSolving()});
}

bool Document::pressAll(std::span<const Press> moves)
{
    if (game().isWon())
        return false;
    if (game().cursor() == Game::maxMoves) {
        emit moveLimitReached();
        return false;
    }
    if (!moves.empty() && !game().canPress(moves.front())) {
        emit pressRefused(moves.front());
        return false;
    }
    emit aboutToChange();
    m_followed->dropLater();
    const bool first = game().moves().empty();
    for (const Press move : moves) {
        if (!changeableGame().press(move) || game().isWon() || game().cursor() == Game::maxMoves)
            break;
    }
    announce(first ? Change::FirstMove : Change::Move);
    emit pressed();
    return true;
}

void Document::goTo(int cursor)
{
    if (cursor == game().cursor())
        return;

    emit aboutToChange();
    if (cursor < game().cursor())
        changeableGame().markUndone();
    changeableGame().moveTo(cursor);
    announce(Change::Position);
}

void Document::removeRepeats()
{
    if (!canRemoveRepeats())
        return;
    emit aboutToChange();
    Game shorter = game();
    shorter.moveTo(0);
    const std::vector<Press> moves = movesWithoutRepeats(game());
    shorter.dropUndoneMoves();
    for (const Press move : moves)
        shorter.press(move);
    shorter.setPencil(game().pencil());
    shorter.markUndone();
    // Where repeats are limited, a hint may ask for a number of undos. So Undo must keep taking
    // back one move at a time there, and not the whole removal.
    const bool limited = shorter.allowance().has_value();
    if (limited)
        shorter.markAssisted();
    replace({.game = std::move(shorter),
             .path = path(),
             .attachment = attachment(),
             .enteredAt = limited ? 0 : int(moves.size())});
}

void Document::cyclePencilMark(Cell button)
{
    const PencilMarks &marks = game().pencil();
    if (markAt(marks.never, button) != 0
        || markAt(marks.presses, button) == game().rules().states - 1)
        toggleNever(button);
    else
        addPencilPress(Press(button));
}

void Document::addPencilPress(Press press)
{
    if (!game().rules().isButton(press.button)) {
        emit pressRefused(press);
        return;
    }
    PencilMarks marks = game().pencil();
    marks.presses.add(press.button, press.direction);
    marks.never.set(press.button, 0);
    setPencil(marks);
}

void Document::toggleNever(Cell button)
{
    if (!game().rules().isButton(button))
        return;
    PencilMarks marks = game().pencil();
    marks.presses.set(button, 0);
    marks.never.add(button, 1);
    setPencil(marks);
}

void Document::pressPencilMarks()
{
    setPencilling(false);
    const Answer marked{.presses = game().pencil().presses, .bothWays = game().rules().bothWays};
    if (!marked.presses.isDark())
        pressAll(marked.sequence());
}

void Document::setPencilling(bool pencilling)
{
    if (std::exchange(m_isPencilling, pencilling) != pencilling)
        emit annotated();
}

void Document::setPencil(const PencilMarks &marks)
{
    changeableGame().setPencil(marks);
    emit annotated();
}

void Document::setFreeAllowance(std::optional<int> allowance)
{
    m_freeAllowance = allowance;
    if (isSolving() || game().isScored() || !game().rules().hasRepeats()
        || game().allowance() == allowance)
        return;
    emit aboutToChange();
    changeableGame().setAllowance(allowance);
    announce(Change::Position);
}

void Document::start(Game game, const QString &path)
{
    if (game.evidence()) {
        setUp(std::move(game), {}, path);
        return;
    }
    follow(m_play);
    if (!path.isEmpty())
        m_onDisk.insert_or_assign(path, game);
    replace({.game = std::move(game), .path = path});
}

void Document::open(const Game &game, const QString &path)
{
    if (!isSolving() || game.evidence()) {
        start(game, path);
        return;
    }
    // Save must not replace a game that has more in it than the position.
    const bool isWhole =
        !path.isEmpty() && !game.isScored() && game.moves().empty() && game.pencil().isEmpty();
    setUp(Game::inSolve(puzzleToPassOn(game)), {}, isWhole ? path : QString());
}

void Document::setUp(std::optional<Game> game, SharedAttachment attachment, const QString &path)
{
    follow(m_solve);
    if (!path.isEmpty())
        m_onDisk.insert_or_assign(path, *game);
    replace({.game = std::move(game),
             .path = path,
             .attachment = std::move(attachment),
             .isSetUp = true});
}

void Document::restart()
{
    emit aboutToRestart();
    replace({.game = game().restarted(), .path = path(), .attachment = attachment()});
}

void Document::edit(Game edited, EditStep step, SharedAttachment attachment)
{
    if (!attachment)
        attachment = this->attachment();
    if (step == EditStep::New) {
        const int cursor = edited.cursor();
        replace({.game = std::move(edited),
                 .path = path(),
                 .attachment = std::move(attachment),
                 .enteredAt = cursor});
        return;
    }
    emit aboutToChange();
    m_followed->dropLater();
    m_followed->current().game = std::move(edited);
    m_followed->current().attachment = std::move(attachment);
    announceNewGame();
}

void Document::undo()
{
    if (!followed().earlier()) {
        if (canUndo())
            goTo(game().cursor() - 1);
        return;
    }
    if (followed().current().isSetUp)
        emit aboutToSetUp();
    emit aboutToChange();
    m_followed->goToEarlier();
    announceNewGame();
}

void Document::redo()
{
    if (!followed().later()) {
        if (canRedo())
            goTo(game().cursor() + 1);
        return;
    }
    if (followed().later()->isSetUp)
        emit aboutToSetUp();
    emit aboutToChange();
    m_followed->goToLater();
    announceNewGame();
}

void Document::addTime(std::chrono::milliseconds time)
{
    changeableGame().addTime(time);
    emit timeChanged();
}

void Document::mark(bool (Game::*isSet)() const, void (Game::*set)())
{
    if ((game().*isSet)())
        return;
    (changeableGame().*set)();
    emit annotated();
}

bool Document::isModified() const
{
    return !path().isEmpty() && !game().hasSamePlay(lastSaved());
}

void Document::markSaved(const QString &path)
{
    m_followed->current().path = path;
    m_onDisk.insert_or_assign(path, game());
    emit saved();
}

Game &Document::changeableGame()
{
    return *(isBlank() ? m_play : *m_followed).current().game;
}

void Document::announce(Change change)
{
    m_isPencilling = m_isPencilling && change != Change::Game && !game().isWon();
    m_update(change);
    if (change == Change::Game)
        emit replaced();
    emit changed(change);
}

void Document::replace(History::Entry entry)
{
    if (entry.isSetUp)
        emit aboutToSetUp();
    emit aboutToChange();
    m_followed->replace(std::move(entry));
    announceNewGame();
}

void Document::announceNewGame()
{
    if (!isSolving() && !game().isScored())
        changeableGame().setAllowance(m_freeAllowance);
    announce(Change::Game);
}

} // namespace lightsout
