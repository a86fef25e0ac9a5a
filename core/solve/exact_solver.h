#pragma once

#include "core/solve/method.h"

#include <memory>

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

/// Solves puzzles under one set of rules: the classic ones by chasing, and others by elimination.
/// Copies share the work that depends on the rules alone, and may be used on several threads.
class ExactSolver
{
public:
    /// Elimination can take seconds. It throws Stopped if it is told to stop.
    explicit ExactSolver(Rules rules, const StopCheck &shouldStop = {});
    /// With a method of the caller's choice, so that one can be tested against the other.
    ExactSolver(Rules rules, std::shared_ptr<const Method> method);

    const Rules &rules() const { return m_rules; }
    const Method &method() const { return *m_method; }

    /// Any solution, or a witness that there is none.
    Answer solve(const Board &initial, const Board &final) const;
    /// Replaces the answer's solution by a shortest one, or by the best found.
    Answer shortened(Answer answer, const StopCheck &shouldStop = {},
                     const SearchWatcher &watcher = {}) const;

    /// The number of quiet patterns, which is also the number of solutions of each solvable board.
    const Count &quietPatternCount() const { return m_method->quietPatternCount(); }
    /// The number of independent quiet patterns. It says little unless the states are prime.
    int nullity() const { return int(quietPatternCount().factors.size()); }
    /// A basis of the quiet patterns. On a large board they take much memory.
    std::vector<Board> basicQuietPatterns() const;
    /// The presses plus the quiet pattern of this number. Number 0 is the one without presses.
    Board withQuietPattern(Board presses, std::int64_t number) const;

private:
    Rules m_rules;
    std::shared_ptr<const Method> m_method;
};

} // namespace lightsout
