#pragma once

#include "core/board/puzzle.h"
#include "core/solve/method.h"

#include <memory>

namespace lightsout {

/// What is known for certain about a puzzle: a plan that solves it, or that there is none.
struct Answer
{
    bool solvable = false;
    Count solutions = Count::none();
    /// If solvable, how often to press each button. For ordered presses that may be more often than
    /// there are states, so the board then has maxDigitStates, and a back turn counts as a press.
    /// Otherwise it holds how far each button is turned on.
    Board presses;
    /// True only when it is proven that no solution is shorter.
    bool minimal = false;
    /// If impossible, the proof: weights on the lights whose weighted sum no press changes, and on
    /// which the initial and the final board differ. With two states: every press changes an even
    /// number of these lights, and an odd number of them are wrong.
    Board witness;
    /// For ordered presses: an order that can be played. The solutions are still
    /// counted without regard to order, and there is no witness if only the order is impossible.
    std::vector<Press> order;
    /// The search for an order stopped with neither an order nor a proof that there is none.
    bool undecided = false;
    /// That of the rules.
    bool bothWays = false;

    bool isImpossible() const { return !solvable && !undecided; }
    std::int64_t length() const;
    /// The first steps, or the first presses, in an order that can be played.
    std::vector<Step> steps(std::size_t atMost = SIZE_MAX) const;
    std::vector<Press> sequence(std::size_t atMost = SIZE_MAX) const;
    /// Sets the order, and the presses to agree with it.
    void setOrder(std::vector<Press> all, Size size);
};

/// Does the algebra of one set of rules: the classic ones by chasing, and others by elimination. It
/// knows one goal at a time and no order of presses; plan.h has what solves a whole Puzzle.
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
