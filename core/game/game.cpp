#include "core/game/game.h"

#include <cassert>
#include <utility>

namespace lightsout {

Game::Game(Puzzle puzzle)
    : m_puzzle(std::move(puzzle))
    , m_lights(m_puzzle.initial)
    , m_pressed(rules().darkBoard())
{
}

void Game::press(Cell button)
{
    m_moves.resize(m_cursor);
    m_moves.push_back(button);
    moveTo(m_cursor + 1);
}

void Game::moveTo(int cursor)
{
    assert(cursor >= 0 && cursor <= std::ssize(m_moves));
    while (m_cursor < cursor)
        apply(m_moves[m_cursor++], 1);
    while (m_cursor > cursor)
        apply(m_moves[--m_cursor], -1);
}

bool Game::hasSamePlay(const Game &other) const
{
    return m_cursor == other.m_cursor && m_moves == other.m_moves && m_puzzle == other.m_puzzle;
}

void Game::apply(Cell button, int times)
{
    rules().press(m_lights, button, times);
    m_pressed.add(button, times);
}

} // namespace lightsout
