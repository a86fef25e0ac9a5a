#pragma once

#include "core/board/puzzle.h"

#include <chrono>
#include <vector>

namespace lightsout {

/// A puzzle, the moves made on it, and a cursor into them. Moves past the cursor can be redone.
class Game
{
public:
    explicit Game(Puzzle puzzle);

    const Puzzle &puzzle() const { return m_puzzle; }
    const Rules &rules() const { return m_puzzle.rules; }
    const std::vector<Cell> &moves() const { return m_moves; }
    /// How many of the moves are in force.
    int cursor() const { return m_cursor; }

    /// The board at the cursor.
    const Board &lights() const { return m_lights; }
    /// How often each button has been pressed up to the cursor, modulo the states.
    const Board &pressed() const { return m_pressed; }
    /// What is left to do: the same goal, starting from the board at the cursor.
    Puzzle remainingPuzzle() const { return {rules(), m_lights, m_puzzle.final}; }

    bool isAtGoal() const { return m_lights == m_puzzle.final; }
    /// A puzzle that starts at its goal has not been won.
    bool isWon() const { return m_cursor > 0 && isAtGoal(); }

    /// Makes a move, in place of any that could be redone. The cell must be a button.
    void press(Cell button);
    /// Undoes or redoes moves until `cursor` of them are in force.
    void moveTo(int cursor);

    std::chrono::milliseconds timePlayed() const { return m_timePlayed; }
    void addTime(std::chrono::milliseconds time) { m_timePlayed += time; }

    /// Whether the player has asked for a hint or seen a solution.
    bool isAssisted() const { return m_assisted; }
    void markAssisted() { m_assisted = true; }

    /// The same puzzle, moves and cursor, whatever the time and help.
    bool hasSamePlay(const Game &other) const;
    bool operator==(const Game &) const = default;

private:
    void apply(Cell button, int times);

    Puzzle m_puzzle;
    std::vector<Cell> m_moves;
    int m_cursor = 0;
    Board m_lights;
    Board m_pressed;
    std::chrono::milliseconds m_timePlayed{0};
    bool m_assisted = false;
};

} // namespace lightsout
