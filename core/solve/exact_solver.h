#pragma once

#include "core/board/rules.h"
#include "core/solve/echelon.h"
#include "core/solve/information_set_search.h"
#include "core/solve/quiet_patterns.h"

#include <vector>

namespace lightsout {

/// What is known for certain about a puzzle.
struct Answer
{
    bool solvable = false;
    Count solutions = Count::none();
    /// If solvable, a solution.
    Board presses;
    /// True only when it is proven that no solution is shorter.
    bool minimal = false;
    /// If impossible, the proof: weights on the lights whose weighted sum no press changes, and on
    /// which the initial and the final board differ. With two states: every press changes an even
    /// number of these lights, and an odd number of them are wrong.
    Board witness;
};

/// Solves puzzles under any rules by elimination modulo the states. The elimination depends on the
/// rules alone, so it is done once, in the constructor, and serves every board.
class ExactSolver
{
public:
    explicit ExactSolver(Rules rules);

    const Rules &rules() const { return m_rules; }
    const QuietPatterns &quietPatterns() const { return m_quietPatterns; }
    /// The number of independent quiet patterns. It says little unless the states are prime.
    int nullity() const { return int(m_quietPatterns.basis.size()); }
    /// How many boards can be turned into any one goal.
    Count solvableBoards() const;

    /// Any solution, or a witness that there is none.
    Answer solve(const Board &initial, const Board &final) const;
    /// Replaces the answer's solution by a shortest one, or by the best found if stopped.
    Answer shortened(Answer answer, const StopCheck &shouldStop = {}) const;

    /// Weights on the lights whose sum no press changes. A puzzle is solvable exactly when its two
    /// boards agree on all of these sums.
    const std::vector<ModVector> &invariants() const { return m_invariants; }
    /// Something to add to the initial board that makes the puzzle solvable; dark if it is.
    Board remainder(const Board &initial, const Board &final) const;

private:
    ModVector reducedTask(const Board &initial, const Board &final) const;
    Board witnessFor(const Board &difference) const;

    Rules m_rules;
    int m_cellCount;
    /// Each row is some lights, followed by the presses that change them.
    Echelon m_echelon;
    QuietPatterns m_quietPatterns;
    std::vector<ModVector> m_invariants;
    /// Empty under classic rules.
    std::optional<InformationSetSearch> m_search;
};

} // namespace lightsout
