#pragma once

#include "core/board/puzzle.h"

namespace lightsout {

/// A puzzle whose positions are packed with a byte for each light, so that a press works on eight
/// lights at once. Under alternating presses, one more byte says whose turn it is.
class PackedPuzzle
{
public:
    using Word = std::uint64_t;
    using Position = std::vector<Word>;

    /// A button in one direction.
    struct Move
    {
        /// Its place among the buttons.
        int button = 0;
        int direction = 1;
        /// The byte of the button's own light, where the order of presses asks for it.
        int ownByte = 0;
        /// What stays of each byte, and what is then added to it.
        Position kept;
        Position added;
    };

    explicit PackedPuzzle(const Puzzle &puzzle);

    std::size_t words() const { return m_counted.size(); }
    const std::vector<Cell> &buttons() const { return m_buttons; }
    const std::vector<Move> &moves() const { return m_moves; }
    const Position &start() const { return m_start; }
    Position packed(const Board &board) const;
    bool bothWays() const { return m_bothWays; }

    /// False if the move is not allowed. The position is then spoiled. Any further words stay as
    /// they are.
    bool make(const Move &move, Position &position) const
    {
        if (m_order != PressOrder::Any && !takeTurn(move, position))
            return false;
        for (std::size_t word = 0; word < words(); ++word) {
            const Word sums = (position[word] & move.kept[word]) + move.added[word];
            // The top bit of each byte whose sum is past the last state.
            const Word past = (sums + m_room) & inEachByte(0x80);
            if (m_endsStop && (past != 0 || (sums & inEachByte(bias)) != inEachByte(bias)))
                return false;
            position[word] = sums - (m_endsStop ? inEachByte(bias) : (past >> 7) * m_states);
        }
        return true;
    }

    /// The fewest steps in which a button is turned by this net amount. The ends limit a step.
    int stepsFor(int button, int net) const
    {
        return (std::abs(net) + m_longestSteps[button] - 1) / m_longestSteps[button];
    }

    bool isAt(const Position &goal, std::span<const Word> position) const;
    /// A lower bound from the lights alone: how far off they are, by the most that a press mends.
    int fewestPresses(const Position &goal, std::span<const Word> position) const;

private:
    /// Where ends stop, this is added to every amount, so that a sum below 0 borrows nothing.
    static constexpr int bias = 0x40;

    static constexpr Word inEachByte(int value) { return Word(value) * 0x0101'0101'0101'0101; }

    Move moveOf(const Rules &rules, int button, int direction) const;
    int byteOf(Cell light) const;
    bool takeTurn(const Move &move, Position &position) const;

    std::vector<Cell> m_lights;
    std::vector<Cell> m_buttons;
    int m_states;
    bool m_bothWays;
    bool m_endsStop;
    /// Lights are off by their distance from the goal, and otherwise only right or wrong.
    bool m_measuresDistance;
    PressOrder m_order;
    /// For each byte, what the largest sum that is a state lacks of 0x7F.
    Word m_room;
    /// The bytes of the lights that count.
    Position m_counted;
    int m_mostMended = 1;
    std::vector<Move> m_moves;
    /// For each button.
    std::vector<int> m_longestSteps;
    Position m_start;
};

} // namespace lightsout
