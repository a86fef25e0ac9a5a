#include "core/game/document.h"

#include "core/game/review.h"

#include <utility>

namespace lightsout {
namespace {

constexpr std::size_t maxEarlierGames = 1000;

} // namespace

Document::Document(Game game, std::function<void(Change)> update)
    : m_update(std::move(update))
    , m_current{std::move(game)}
{
}

void Document::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        announce(Change::Mode);
}

bool Document::pressAll(std::span<const Cell> buttons)
{
    if (game().isWon())
        return false;
    if (game().cursor() == Game::maxMoves) {
        emit moveLimitReached();
        return false;
    }
    if (!buttons.empty() && !game().canPress(buttons.front())) {
        emit pressRefused(buttons.front());
        return false;
    }
    emit aboutToChange();
    m_later.clear();
    const bool first = game().moves().empty();
    m_current.enteredAt = game().cursor() >= m_current.enteredAt ? m_current.enteredAt : 0;
    for (const Cell button : buttons) {
        if (!m_current.game.press(button) || game().isWon() || game().cursor() == Game::maxMoves)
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
    // Edit mode would give away the solution from there unasked.
    if (game().isScored())
        setMode(Mode::Play);
    emit aboutToChange();
    if (cursor < game().cursor())
        m_current.game.markUndone();
    m_current.game.moveTo(cursor);
    announce(Change::Position);
}

void Document::removeRepeats()
{
    if (!canRemoveRepeats())
        return;
    emit aboutToChange();
    Game shorter = game();
    shorter.moveTo(0);
    const std::vector<Cell> moves = movesWithoutRepeats(game());
    shorter.dropUndoneMoves();
    for (const Cell button : moves)
        shorter.press(button);
    shorter.setPencilMarks(game().pencilMarks());
    shorter.markUndone();
    // Under an allowance Undo goes on taking back single moves, since hints count on that.
    const bool limited = shorter.allowance().has_value();
    if (limited)
        shorter.markAssisted();
    replace(
        {.game = std::move(shorter), .path = path(), .enteredAt = limited ? 0 : int(moves.size())});
}

void Document::togglePencilMark(Cell button)
{
    if (!game().rules().isButton(button))
        return;
    Board marks = game().pencilMarks();
    marks.add(button, 1);
    m_current.game.setPencilMarks(marks);
    emit annotated();
}

void Document::clearPencilMarks()
{
    m_current.game.setPencilMarks(Board(game().rules().size));
    emit annotated();
}

void Document::setFreeAllowance(std::optional<int> allowance)
{
    m_freeAllowance = allowance;
    if (game().isScored() || game().rules().isOrdered() || game().allowance() == allowance)
        return;
    emit aboutToChange();
    m_current.game.setAllowance(allowance);
    announce(Change::Position);
}

void Document::start(Game game, const QString &path)
{
    setMode(Mode::Play);
    if (!path.isEmpty())
        m_onDisk.insert_or_assign(path, game);
    replace({std::move(game), path});
}

void Document::restart()
{
    if (game().isScored())
        setMode(Mode::Play);
    emit aboutToRestart();
    replace({game().restarted(), path()});
}

void Document::edit(Puzzle puzzle, EditStep step)
{
    if (puzzle == game().remainingPuzzle())
        return;
    Game edited(std::move(puzzle), {Origin::Kind::Edited});
    if (step == EditStep::New) {
        replace({std::move(edited), path()});
        return;
    }
    emit aboutToChange();
    m_later.clear();
    m_current.game = std::move(edited);
    announceNewGame();
}

void Document::undo()
{
    const int cursor = game().cursor();
    if (!m_earlier.empty() && (cursor == 0 || cursor == m_current.enteredAt))
        swapIn(m_earlier, m_later);
    else if (cursor > 0)
        goTo(cursor - 1);
}

void Document::redo()
{
    if (!m_later.empty() && game().cursor() >= m_current.replacedAt)
        swapIn(m_later, m_earlier);
    else if (canRedo())
        goTo(game().cursor() + 1);
}

void Document::addTime(std::chrono::milliseconds time)
{
    m_current.game.addTime(time);
    emit timeChanged();
}

void Document::mark(bool (Game::*isSet)() const, void (Game::*set)())
{
    if ((game().*isSet)())
        return;
    (m_current.game.*set)();
    emit annotated();
}

bool Document::isModified() const
{
    return !path().isEmpty() && !game().hasSamePlay(lastSaved());
}

void Document::markSaved(const QString &path)
{
    m_current.path = path;
    m_onDisk.insert_or_assign(path, game());
    emit saved();
}

void Document::announce(Change change)
{
    m_update(change);
    if (change == Change::Mode)
        emit modeChanged();
    else
        emit changed(change);
}

void Document::replace(Entry entry)
{
    emit aboutToChange();
    m_later.clear();
    m_current.replacedAt = game().cursor();
    m_earlier.push_back(std::exchange(m_current, std::move(entry)));
    if (m_earlier.size() > maxEarlierGames)
        m_earlier.pop_front();
    announceNewGame();
}

void Document::announceNewGame()
{
    if (!game().isScored())
        m_current.game.setAllowance(m_freeAllowance);
    announce(Change::Game);
}

void Document::swapIn(std::deque<Entry> &from, std::deque<Entry> &to)
{
    // Edit mode would give away its solution unasked.
    if (from.back().game.isScored())
        setMode(Mode::Play);
    emit aboutToChange();
    to.push_back(std::exchange(m_current, std::move(from.back())));
    from.pop_back();
    announceNewGame();
}

} // namespace lightsout
