#pragma once

#include "core/base/stop_check.h"
#include "core/search/ordered_puzzle.h"

#include <unordered_map>

namespace lightsout {

/// A breadth-first search over positions, from the start and from the goals at once. It finds a
/// shortest order. If either side runs out of positions, there is no order.
template <typename Set>
class PositionSearch
{
public:
    explicit PositionSearch(const OrderedPuzzle<Set> &puzzle) : m_puzzle(puzzle)
    {
        add(m_sides[Forward], {puzzle.start, 0}, -1);
        for (const Set &goal : puzzle.goals) {
            for (int turn = 0; turn < turns(); ++turn)
                add(m_sides[Backward], {goal, turn}, -1);
        }
    }

    /// Returns whether the search is complete. It gives up past this many positions.
    bool run(std::size_t maxPositions, StepCounter &counter)
    {
        while (!m_order && !m_sides[Forward].frontier.empty()
               && !m_sides[Backward].frontier.empty()) {
            const Direction direction =
                m_sides[Forward].frontier.size() <= m_sides[Backward].frontier.size() ? Forward
                                                                                      : Backward;
            for (const Position &position : std::exchange(m_sides[direction].frontier, {})) {
                if (m_positionCount > maxPositions || !counter.step())
                    return false;
                if (expand(direction, position))
                    break;
            }
        }
        return true;
    }

    const std::optional<std::vector<int>> &order() const { return m_order; }

private:
    enum Direction { Forward, Backward };

    struct Position
    {
        Set lights;
        /// Under alternating presses, their number so far modulo 2.
        int turn = 0;
    };

    struct Side
    {
        /// For each turn and board, the button that leads one step back to where this side began.
        std::array<std::unordered_map<Set, int, typename Set::Hash>, 2> reached;
        std::vector<Position> frontier;
    };

    int turns() const { return m_puzzle.alternates() ? 2 : 1; }

    /// A press is its own inverse, so this steps either way.
    Position step(const Position &from, int button) const
    {
        return {from.lights ^ m_puzzle.changes[button], (from.turn + 1) % turns()};
    }

    bool add(Side &side, const Position &position, int button)
    {
        if (!side.reached[position.turn].try_emplace(position.lights, button).second)
            return false;
        side.frontier.push_back(position);
        ++m_positionCount;
        return true;
    }

    /// Returns whether the two sides have met.
    bool expand(Direction direction, const Position &from)
    {
        Set moves = direction == Forward ? m_puzzle.allowed(from.lights, from.turn)
                                         : m_puzzle.allowedBefore(from.lights, from.turn + 1);
        for (int button = 0; (button = moves.takeFirst()) >= 0;) {
            const Position to = step(from, button);
            if (add(m_sides[direction], to, button)
                && m_sides[1 - direction].reached[to.turn].contains(to.lights)) {
                appendPath(m_sides[Forward], to, m_order.emplace());
                std::ranges::reverse(*m_order);
                appendPath(m_sides[Backward], to, *m_order);
                return true;
            }
        }
        return false;
    }

    void appendPath(const Side &side, Position position, std::vector<int> &path) const
    {
        for (int button = 0; (button = side.reached[position.turn].at(position.lights)) >= 0;) {
            path.push_back(button);
            position = step(position, button);
        }
    }

    const OrderedPuzzle<Set> &m_puzzle;
    std::array<Side, 2> m_sides;
    std::size_t m_positionCount = 0;
    std::optional<std::vector<int>> m_order;
};

} // namespace lightsout
