#pragma once

#include "core/board/rules.h"

namespace lightsout {

/// For each button: its presses minus its back turns, where that is known.
using NetPresses = std::vector<std::optional<int>>;

/// Where ends stop, the lights are sums of whole numbers. These are the equations that the net
/// presses of a plan have to obey.
class NetEquations
{
public:
    NetEquations(const Rules &rules, const std::vector<Cell> &buttons, const Board &initial,
                 const Board &goal);

    /// They show that the goal cannot be reached.
    bool areContradictory() const { return m_areContradictory; }
    const NetPresses &fixedNets() const { return m_fixed; }
    /// The buttons whose net presses decide those of all others.
    const std::vector<std::size_t> &freeButtons() const { return m_free; }
    /// Every solution with at most this many presses. Empty if there are too many to try.
    std::optional<std::vector<NetPresses>> solutionsWithin(int presses) const;

private:
    using Residues = std::vector<std::uint64_t>;

    void fixNets(double longestPlan);
    /// `ofPivots` is what the free buttons before this one leave for the others.
    void addSolutions(std::size_t free, const Residues &ofPivots, int presses, NetPresses &nets,
                      std::vector<NetPresses> &found) const;

    bool m_bothWays;
    bool m_areContradictory = false;
    /// In reduced echelon form: an amount for each button, and then the change.
    std::vector<Residues> m_rows;
    /// For each row, the button of its leading 1.
    std::vector<std::size_t> m_pivots;
    std::vector<std::size_t> m_free;
    NetPresses m_fixed;
};

} // namespace lightsout
