#include "core/game/document.h"

#include "core/game/review.h"

#include <utility>

namespace lightsout {
namespace {

constexpr std::size_t maxEarlierGames = 1000;
/// A new screenshot frees those of all games but the last few.
constexpr int earlierGamesWithScreenshots = 20;

Game blankGame()
{
    return Game(Puzzle::classic(Board({5, 5})));
}

/// The position, or after a win the puzzle as it began.
Puzzle puzzleToPassOn(const Game &game)
{
    return game.isWon() ? game.puzzle() : game.remainingPuzzle();
}

} // namespace

Document::Document(Game game, std::function<void(Change)> update, std::optional<Game> inSolve)
    : m_update(std::move(update))
    , m_current{std::move(game)}
    , m_otherMode{{std::move(inSolve).value_or(blankGame())}}
{
}

void Document::setMode(Mode mode)
{
    if (mode == m_mode)
        return;
    emit aboutToChange();
    m_mode = mode;
    std::swap(m_current, m_otherMode.current);
    std::swap(m_earlier, m_otherMode.earlier);
    std::swap(m_later, m_otherMode.later);
    announceNewGame();
}

void Document::carryOver()
{
    const Game &there = m_otherMode.current.game;
    const Puzzle puzzle = puzzleToPassOn(game());
    const bool isThere =
        isSolving() ? isBlank() || game().puzzle() == puzzleToPassOn(there)
                    : there.origin().kind == Origin::Kind::Edited && there.puzzle() == puzzle;
    Entry entry{Game(puzzle, {Origin::Kind::Edited}), game().isScored() ? QString() : path()};
    // Solve shows the answer.
    entry.game.markAssisted();
    if (!game().isWon())
        markAssisted();
    setMode(isSolving() ? Mode::Play : Mode::Solve);
    if (isThere)
        return;
    entry.isSetUp = isSolving();
    replace(std::move(entry));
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
    replace({.game = std::move(shorter),
             .path = path(),
             .enteredAt = limited ? 0 : int(moves.size()),
             .screenshot = screenshot()});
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
    if (isSolving() || game().isScored() || game().rules().isOrdered()
        || game().allowance() == allowance)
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

void Document::open(const Game &game, const QString &path)
{
    if (!isSolving()) {
        start(game, path);
        return;
    }
    // Save must not replace a game that has more in it than the position.
    const bool isWhole =
        !path.isEmpty() && !game.isScored() && game.moves().empty() && game.pencilMarks().isDark();
    if (isWhole)
        m_onDisk.insert_or_assign(path, game);
    replace({.game = Game(puzzleToPassOn(game), {Origin::Kind::Edited}),
             .path = isWhole ? path : QString(),
             .isSetUp = true});
}

void Document::setUp(std::optional<Puzzle> puzzle, SharedScreenshot screenshot)
{
    setMode(Mode::Solve);
    for (int index = 0; screenshot && index + earlierGamesWithScreenshots < std::ssize(m_earlier);
         ++index)
        m_earlier[index].screenshot.reset();
    replace({.game = puzzle ? Game(std::move(*puzzle), {Origin::Kind::Edited}) : blankGame(),
             .screenshot = std::move(screenshot),
             .isSetUp = true});
}

void Document::restart()
{
    emit aboutToRestart();
    replace({.game = game().restarted(), .path = path(), .screenshot = screenshot()});
}

void Document::edit(Puzzle puzzle, EditStep step, SharedScreenshot screenshot)
{
    if (puzzle == game().remainingPuzzle() && !isBlank() && !screenshot)
        return;
    if (!screenshot)
        screenshot = m_current.screenshot;
    Game edited(std::move(puzzle), {Origin::Kind::Edited});
    if (step == EditStep::New) {
        replace({.game = std::move(edited), .path = path(), .screenshot = std::move(screenshot)});
        return;
    }
    emit aboutToChange();
    m_later.clear();
    m_current.game = std::move(edited);
    m_current.screenshot = std::move(screenshot);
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
    emit changed(change);
}

void Document::replace(Entry entry)
{
    if (entry.isSetUp)
        emit aboutToSetUp();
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
        m_current.game.setAllowance(isSolving() ? std::nullopt : m_freeAllowance);
    announce(Change::Game);
}

void Document::swapIn(std::deque<Entry> &from, std::deque<Entry> &to)
{
    if (&from == &m_earlier ? m_current.isSetUp : from.back().isSetUp)
        emit aboutToSetUp();
    emit aboutToChange();
    to.push_back(std::exchange(m_current, std::move(from.back())));
    from.pop_back();
    announceNewGame();
}

} // namespace lightsout
