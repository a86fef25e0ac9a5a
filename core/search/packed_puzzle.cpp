#include "core/search/packed_puzzle.h"

#include <algorithm>

namespace lightsout {

namespace {

using Word = PackedPuzzle::Word;

int byteIn(std::span<const Word> position, int index)
{
    return int(position[index / 8] >> (index % 8 * 8) & 0xFF);
}

void setByte(std::span<Word> position, int index, int value)
{
    position[index / 8] ^= Word(byteIn(position, index) ^ value) << (index % 8 * 8);
}

} // namespace

PackedPuzzle::PackedPuzzle(const Puzzle &puzzle)
    : m_lights(puzzle.rules.lights())
    , m_buttons(puzzle.rules.buttons())
    , m_states(puzzle.rules.states)
    , m_bothWays(puzzle.rules.bothWays)
    , m_endsStop(puzzle.rules.endsStop)
    , m_measuresDistance(m_endsStop && !puzzle.rules.setsLights())
    , m_order(puzzle.rules.order)
    , m_room(inEachByte(0x80 - m_states - (m_endsStop ? bias : 0)))
{
    const Rules &rules = puzzle.rules;
    const int turnByte = int(m_lights.size());
    const bool alternates = m_order == PressOrder::Alternate;
    m_counted.resize((turnByte + int(alternates) + 7) / 8);
    for (const Cell light : m_lights)
        setByte(m_counted, byteOf(light), rules.uncounted.contains(light) ? 0 : 0xFF);

    for (int button = 0; button < std::ssize(m_buttons); ++button) {
        m_moves.push_back(moveOf(rules, button, 1));
        if (m_bothWays)
            m_moves.push_back(moveOf(rules, button, -1));
        int mended = 0;
        int largest = 1;
        for (const auto &[light, amount, sets] : rules.wiresOf(m_buttons[button])) {
            mended += m_measuresDistance ? std::abs(amount) : 1;
            largest = std::max(largest, sets ? 1 : std::abs(amount));
        }
        m_longestSteps.push_back((m_states - 1) / largest);
        m_mostMended = std::max(m_mostMended, mended);
    }

    m_start = packed(puzzle.initial);
    if (alternates)
        setByte(m_start, turnByte, *puzzle.neededAfter(0));
}

bool PackedPuzzle::isAt(const Position &goal, std::span<const Word> position) const
{
    for (std::size_t word = 0; word < words(); ++word) {
        if (((position[word] ^ goal[word]) & m_counted[word]) != 0)
            return false;
    }
    return true;
}

int PackedPuzzle::fewestPresses(const Position &goal, std::span<const Word> position) const
{
    int off = 0;
    for (int light = 0; light < std::ssize(m_lights); ++light) {
        const int distance = std::abs(byteIn(position, light) - byteIn(goal, light));
        if (byteIn(m_counted, light) != 0)
            off += m_measuresDistance ? distance : std::min(distance, 1);
    }
    return (off + m_mostMended - 1) / m_mostMended;
}

PackedPuzzle::Move PackedPuzzle::moveOf(const Rules &rules, int button, int direction) const
{
    const int base = m_endsStop ? bias : 0;
    Move move{button, direction, byteOf(m_buttons[button]), Position(words(), ~Word{0}),
              Position(words(), inEachByte(base))};
    for (const auto &[light, amount, sets] : rules.wiresOf(m_buttons[button])) {
        const int added = direction * amount;
        setByte(move.added, byteOf(light),
                m_endsStop ? base + added : (added + m_states) % m_states);
        if (sets)
            setByte(move.kept, byteOf(light), 0);
    }
    return move;
}

int PackedPuzzle::byteOf(Cell light) const
{
    return int(std::ranges::lower_bound(m_lights, light) - m_lights.begin());
}

PackedPuzzle::Position PackedPuzzle::packed(const Board &board) const
{
    Position position(words());
    for (const Cell light : m_lights)
        setByte(position, byteOf(light), board.at(light));
    return position;
}

bool PackedPuzzle::takeTurn(const Move &move, Position &position) const
{
    if (m_order == PressOrder::LitOnly)
        return byteIn(position, move.ownByte) == 1;
    const int turnByte = int(m_lights.size());
    const int needed = byteIn(position, turnByte);
    setByte(position, turnByte, 1 - needed);
    return byteIn(position, move.ownByte) == needed;
}

} // namespace lightsout
