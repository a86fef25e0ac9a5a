#include "core/game/game.h"

#include <cassert>
#include <utility>

namespace lightsout {

Game::Game(Puzzle puzzle, Origin origin)
    : m_puzzle(std::move(puzzle))
    , m_origin(std::move(origin))
    , m_lights(m_puzzle.initial)
    , m_pressed(rules().darkBoard())
    , m_pencil(PencilMarks::none(rules()))
{
    m_puzzle.darkFirst = m_puzzle.darkFirst && rules().order == PressOrder::Alternate;
}

Game Game::inSolve(Puzzle puzzle, std::optional<Evidence> evidence)
{
    Game game(std::move(puzzle), {Origin::Kind::Edited});
    if (evidence != Evidence{game.rules()})
        game.m_evidence = std::move(evidence);
    return game;
}

Puzzle Game::remainingPuzzle() const
{
    Puzzle remaining(design(), m_lights, m_puzzle.goal);
    remaining.darkFirst = neededValue() == 0;
    return remaining;
}

Game Game::restarted() const
{
    Game game(m_puzzle, m_origin);
    game.setAllowance(m_allowance);
    game.m_evidence = m_evidence;
    return game;
}

bool Game::allows(const Board &presses) const
{
    if (!m_allowance)
        return true;
    const std::int64_t cancelled = m_cursor + presses.total() - (m_pressed + presses).total();
    return cancelled / rules().states <= *m_allowance;
}

bool Game::canPress(Press move) const
{
    if (!rules().isButton(move.button) || (move.direction < 0 && !rules().bothWays))
        return false;
    const int own = m_lights.at(move.button);
    return neededValue().value_or(own) == own && !rules().blockingLight(m_lights, move);
}

bool Game::press(Press move)
{
    if (!canPress(move))
        return false;
    dropUndoneMoves();
    m_moves.push_back(move);
    m_pencil.never.set(move.button, 0);
    if (m_pencil.presses.at(move.button) != 0)
        m_pencil.presses.add(move.button, -move.direction);
    moveTo(m_cursor + 1);
    return true;
}

void Game::setMoves(std::vector<Press> moves, int cursor)
{
    m_moves = std::move(moves);
    goToStart();
    if (rules().setsLights()) {
        moveTo(cursor);
        return;
    }
    m_cursor = cursor;
    for (const auto [button, direction] : std::span(m_moves).first(cursor))
        m_pressed.add(button, direction);
    // An old saved game may have moves on buttons that change nothing.
    if (!rules().isClassic()) {
        for (const Cell button : m_pressed.litCells()) {
            if (!rules().isButton(button))
                m_pressed.set(button, 0);
        }
    }
    m_lights = rules().afterPresses(m_puzzle.initial, m_pressed);
}

void Game::moveTo(int cursor)
{
    assert(cursor >= 0 && cursor <= std::ssize(m_moves));
    // Only a replay brings back the value that a light had before it was set.
    if (cursor < m_cursor && rules().setsLights())
        goToStart();
    for (; m_cursor < cursor; ++m_cursor)
        apply(m_moves[m_cursor].button, m_moves[m_cursor].direction);
    for (; m_cursor > cursor; --m_cursor)
        apply(lastMove(), -m_moves[m_cursor - 1].direction);
}

void Game::goToStart()
{
    m_cursor = 0;
    m_lights = m_puzzle.initial;
    m_pressed = rules().darkBoard();
}

bool Game::hasSamePlay(const Game &other) const
{
    return m_cursor == other.m_cursor && m_moves == other.m_moves && m_puzzle == other.m_puzzle
           && m_evidence == other.m_evidence && m_pencil == other.m_pencil;
}

void Game::apply(Cell button, int times)
{
    rules().press(m_lights, button, times);
    if (rules().isButton(button))
        m_pressed.add(button, times);
}

} // namespace lightsout
