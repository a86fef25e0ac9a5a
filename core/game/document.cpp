#include "core/game/document.h"

#include <utility>

namespace lightsout {
namespace {

constexpr std::size_t maxEarlierGames = 1000;

} // namespace

Document::Document(Game game, QObject *parent) : QObject(parent), m_current{std::move(game)} {}

void Document::setMode(Mode mode)
{
    if (std::exchange(m_mode, mode) != mode)
        emit modeChanged();
}

void Document::press(Cell button)
{
    if (game().isWon())
        return;
    emit aboutToChange();
    m_later.clear();
    m_current.game.press(button);
    emit changed(Change::Position);
}

void Document::start(Game game, const QString &path)
{
    if (!path.isEmpty())
        m_onDisk.insert_or_assign(path, game);
    replace({std::move(game), path});
}

void Document::restart()
{
    replace({Game(game().puzzle()), path()});
}

void Document::edit(Puzzle puzzle, EditStep step)
{
    if (puzzle == game().remainingPuzzle())
        return;
    if (step == EditStep::New) {
        replace({Game(std::move(puzzle)), path()});
        return;
    }
    emit aboutToChange();
    m_later.clear();
    m_current.game = Game(std::move(puzzle));
    emit changed(Change::Game);
}

void Document::undo()
{
    if (game().cursor() > 0)
        moveTo(game().cursor() - 1);
    else if (!m_earlier.empty())
        swapIn(m_earlier, m_later);
}

void Document::redo()
{
    if (!m_later.empty() && game().cursor() >= m_current.replacedAt)
        swapIn(m_later, m_earlier);
    else if (canRedo())
        moveTo(game().cursor() + 1);
}

void Document::addTime(std::chrono::milliseconds time)
{
    m_current.game.addTime(time);
    emit timeChanged();
}

bool Document::isModified() const
{
    return !path().isEmpty() && !game().hasSamePlay(m_onDisk.at(path()));
}

void Document::markSaved(const QString &path)
{
    m_current.path = path;
    m_onDisk.insert_or_assign(path, game());
    emit saved();
}

void Document::replace(Entry entry)
{
    emit aboutToChange();
    m_later.clear();
    m_current.replacedAt = game().cursor();
    m_earlier.push_back(std::exchange(m_current, std::move(entry)));
    if (m_earlier.size() > maxEarlierGames)
        m_earlier.pop_front();
    emit changed(Change::Game);
}

void Document::moveTo(int cursor)
{
    emit aboutToChange();
    m_current.game.moveTo(cursor);
    emit changed(Change::Position);
}

void Document::swapIn(std::deque<Entry> &from, std::deque<Entry> &to)
{
    emit aboutToChange();
    to.push_back(std::exchange(m_current, std::move(from.back())));
    from.pop_back();
    emit changed(Change::Game);
}

} // namespace lightsout
