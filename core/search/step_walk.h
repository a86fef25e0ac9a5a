#pragma once

#include "core/base/stop_check.h"
#include "core/search/net_presses.h"
#include "core/search/packed_puzzle.h"
#include "core/search/position_table.h"

#include <climits>
#include <map>

namespace lightsout {

/// One pass of the search for steps: an A* search in which each edge is a whole step.
class StepWalk
{
public:
    enum class Aim { Shortest, AnyPlan };

    /// A goal, and what is known of the net presses of the plans that are looked for.
    struct Target
    {
        PackedPuzzle::Position goal;
        NetPresses nets;
        PackedPuzzle::Word tag = 0;
    };

    /// The same position counts as another if it has another tag. That starts as its target's, and
    /// loses a button's weight with each press. Tag and position must settle what is still due.
    struct Targets
    {
        std::vector<Target> all;
        /// For each button. Empty where no tags are needed.
        std::vector<PackedPuzzle::Word> tagWeights;
    };

    /// It passes over plans of more than `longest` presses.
    StepWalk(const PackedPuzzle &puzzle, const Targets &targets, Aim aim, int longest,
             StepCounter &counter);

    std::optional<std::vector<Press>> run(std::size_t mostBytes);

    bool isCutShort() const { return m_isCutShort; }
    bool hasSeenAll() const { return !m_isCutShort && !m_hasPassedOver; }
    /// For the shortest: no plan for these targets has fewer presses, unless it was passed over.
    int atLeast() const { return m_atLeast; }

private:
    /// Presses count first, and then steps.
    struct Length
    {
        int presses = 0;
        int steps = 0;

        auto operator<=>(const Length &) const = default;
    };

    static constexpr std::int16_t noMove = -1;

    /// The best way that is known to a position. Each target's start has that target's number.
    struct Node
    {
        Length length;
        std::uint32_t parent = 0;
        std::int16_t move = noMove;
        bool isExpanded = false;
    };

    std::size_t bytes() const;
    void addStarts();
    void open(std::uint32_t number, Length due);
    std::uint32_t takeNext();
    int timesAt(const Node &node) const;
    void recallDue(std::uint32_t number);
    void extend(std::uint32_t from, int moveNumber);
    std::vector<Press> pressesTo(std::uint32_t number) const;

    const PackedPuzzle &m_puzzle;
    const Targets &m_targets;
    Aim m_aim;
    int m_longest;
    StepCounter &m_counter;

    PositionTable m_positions;
    std::vector<Node> m_nodes;
    /// The nodes to expand, by a lower bound on the length of a plan through them.
    std::map<Length, std::vector<std::uint32_t>> m_open;
    std::size_t m_openCount = 0;
    int m_atLeast = 0;
    bool m_hasPassedOver = false;
    bool m_isCutShort = false;

    // Of the node that is being expanded.
    const Target *m_target = nullptr;
    std::vector<int> m_due;
    Length m_dueLength;
    bool m_areAllNetsFixed = false;
    /// The position that was last reached.
    PackedPuzzle::Position m_position;
};

} // namespace lightsout
