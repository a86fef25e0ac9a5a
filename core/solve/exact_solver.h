#pragma once

#include "core/board/rules.h"
#include "core/solve/bit_vector.h"
#include "core/solve/shortest_search.h"

#include <optional>
#include <string>
#include <vector>

namespace lightsout {

/// What is known for certain about a puzzle.
struct Answer
{
    bool solvable = false;
    /// The number of independent quiet patterns.
    int nullity = 0;
    /// If solvable, a solution.
    Board presses;
    /// True only when it is proven that no solution is shorter.
    bool minimal = false;
    /// If impossible, the proof: every press changes an even number of these lights, and an odd
    /// number of them are wrong.
    Board witness;

    /// The number of solutions in decimal, since it can outgrow any integer type.
    std::string solutionCount() const;
};

/// Solves two-state puzzles by Gaussian elimination modulo 2. The elimination depends on the rules
/// alone, so it is done once, in the constructor, and serves every board.
class ExactSolver
{
public:
    explicit ExactSolver(Rules rules);

    const Rules &rules() const { return m_rules; }
    int nullity() const { return int(m_quietPatterns.size()); }

    /// A basis: every quiet pattern is a sum of these.
    std::vector<Board> quietPatterns() const;

    /// Any solution, or a witness that there is none.
    Answer solve(const Board &initial, const Board &final) const;

    /// Replaces the answer's solution by a shortest one, or by the best found if stopped.
    Answer shortened(Answer answer, const StopCheck &shouldStop = {}) const;

private:
    /// Some presses together with the lights that they change.
    struct Combination
    {
        BitVector lights;
        BitVector presses;
    };

    void reduce(Combination &combination) const;
    BitVector witnessFor(int stuckLight) const;

    Rules m_rules;
    int m_cellCount;
    /// For each light, the combination that changes it and no earlier light, if there is one.
    std::vector<std::optional<Combination>> m_pivots;
    std::vector<BitVector> m_quietPatterns;
};

} // namespace lightsout
