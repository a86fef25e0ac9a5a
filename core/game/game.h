#pragma once

#include "core/infer/evidence.h"
#include "core/reason/technique.h"

#include <QString>

#include <chrono>
#include <optional>
#include <vector>

namespace lightsout {

/// Where a game's puzzle came from.
struct Origin
{
    enum class Kind {
        /// Dealt or opened.
        Free,
        /// Set up in Solve, or repaired.
        Edited,
        Level,
        Daily,
    };

    Kind kind = Kind::Free;
    /// For a level or a daily puzzle: which one, and its par.
    QString id;
    int par = 0;
    /// For a level: its place among the built-in levels or in its pack, from 1, and any title.
    int number = 0;
    QString title;
    /// For a level of the main path: what the levels up to it have taught.
    Techniques taught;
    /// Its locks were chosen so that it needs no guessing, and are no part of its rules.
    bool withoutGuessing = false;

    bool operator==(const Origin &) const = default;
};

/// The player's notes on the buttons.
struct PencilMarks
{
    /// How often each is to be pressed.
    Board presses;
    Board never;

    static PencilMarks none(const Rules &rules) { return {rules.darkBoard(), Board(rules.size)}; }
    bool isEmpty() const { return presses.isDark() && never.isDark(); }
    bool operator==(const PencilMarks &) const = default;
};

/// A puzzle, the moves made on it, and a cursor into them. Moves past the cursor can be redone.
class Game
{
public:
    /// The most that a game, and so a file, may hold.
    static constexpr int maxMoves = 1'000'000;
    static constexpr std::chrono::milliseconds maxTime{std::int64_t{1} << 53};

    explicit Game(Puzzle puzzle, Origin origin = {});

    /// A puzzle that was set up in Solve. Evidence that all of it was told is left out.
    static Game inSolve(Puzzle puzzle, std::optional<Evidence> evidence = {});

    /// A fresh try at the same puzzle.
    Game restarted() const;

    const Origin &origin() const { return m_origin; }
    /// A level or a daily puzzle: it earns stars.
    bool isScored() const
    {
        return m_origin.kind == Origin::Kind::Level || m_origin.kind == Origin::Kind::Daily;
    }

    /// Only a puzzle in Solve has any, and only if it was not simply told to us.
    const std::optional<Evidence> &evidence() const { return m_evidence; }

    const Puzzle &puzzle() const { return m_puzzle; }
    const Rules &rules() const { return m_puzzle.rules; }
    const Design &design() const { return m_puzzle; }
    const std::vector<Press> &moves() const { return m_moves; }
    /// How many of the moves are in force.
    int cursor() const { return m_cursor; }

    /// The button of the one before the cursor, which must not be 0.
    Cell lastMove() const { return m_moves[m_cursor - 1].button; }

    /// The board at the cursor.
    const Board &lights() const { return m_lights; }
    /// How far each button has been turned on up to the cursor, modulo the states.
    const Board &pressed() const { return m_pressed; }
    /// What is left to do: the same goal, starting from the board at the cursor.
    Puzzle remainingPuzzle() const;

    bool isAtGoal() const { return m_puzzle.isGoal(m_lights); }
    /// A puzzle that starts at its goal has not been won.
    bool isWon() const { return m_cursor > 0 && isAtGoal(); }

    /// The presses up to the cursor that brought a button back to where it started. Without
    /// Rules::hasRepeats() there are none, and there is no allowance.
    int repeats() const
    {
        return rules().hasRepeats() ? (m_cursor - int(m_pressed.total())) / rules().states : 0;
    }
    /// The most repeats with which a win still passes, if there is such a rule.
    std::optional<int> allowance() const { return m_allowance; }
    void setAllowance(std::optional<int> allowance)
    {
        m_allowance = rules().hasRepeats() ? allowance : std::nullopt;
    }
    bool isWithinAllowance() const { return !m_allowance || repeats() <= *m_allowance; }
    /// Whether the game would still be within its allowance after these further presses.
    bool allows(const Board &presses) const;
    bool isPassed() const { return isWon() && isWithinAllowance(); }

    /// The value that the next button's light must have. Empty if any will do.
    std::optional<int> neededValue() const { return m_puzzle.neededAfter(m_cursor); }
    /// Whether it is a button, and the rules allow that press now.
    bool canPress(Press move) const;
    bool canPress(Cell button) const { return canPress(Press(button)); }
    /// Makes a move, in place of any that could be redone. Does nothing unless canPress().
    bool press(Press move);
    bool press(Cell button) { return press(Press(button)); }
    /// Replaces all the moves. Unless buttons set lights, the time does not grow with what each
    /// changes.
    void setMoves(std::vector<Press> moves, int cursor);
    void dropUndoneMoves() { m_moves.resize(m_cursor); }
    /// Undoes or redoes moves until `cursor` of them are in force.
    void moveTo(int cursor);

    /// A press uses up one marked press of its button, and rubs out a "never".
    const PencilMarks &pencil() const { return m_pencil; }
    void setPencil(const PencilMarks &marks) { m_pencil = marks; }
    /// The board after the marked presses.
    Board pencilledLights() const { return rules().afterPresses(m_lights, m_pencil.presses); }

    std::chrono::milliseconds timePlayed() const { return m_timePlayed; }
    void addTime(std::chrono::milliseconds time)
    {
        m_timePlayed = std::min(m_timePlayed + time, maxTime);
    }

    /// Whether the player has asked for a hint or seen a solution.
    bool isAssisted() const { return m_assisted; }
    void markAssisted() { m_assisted = true; }

    /// Whether the help went as far as the whole answer: shown in a scored game, or played out.
    bool isRevealed() const { return m_revealed; }
    void markRevealed() { m_assisted = m_revealed = true; }

    /// Whether the player has ever taken a move back.
    bool hasUndone() const { return m_undone; }
    void markUndone() { m_undone = true; }

    /// Whether a win of this game is in the statistics already.
    bool isCounted() const { return m_counted; }
    void markCounted() { m_counted = true; }

    /// The same puzzle, evidence, moves, cursor and pencil marks, whatever the time and help.
    bool hasSamePlay(const Game &other) const;
    bool operator==(const Game &) const = default;

private:
    void apply(Cell button, int times);
    void goToStart();

    Puzzle m_puzzle;
    Origin m_origin;
    std::optional<Evidence> m_evidence;
    std::optional<int> m_allowance;
    std::vector<Press> m_moves;
    int m_cursor = 0;
    Board m_lights;
    Board m_pressed;
    PencilMarks m_pencil;
    std::chrono::milliseconds m_timePlayed{0};
    bool m_assisted = false;
    bool m_revealed = false;
    bool m_undone = false;
    bool m_counted = false;
};

} // namespace lightsout
