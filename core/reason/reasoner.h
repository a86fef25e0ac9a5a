#pragma once

#include "core/board/puzzle.h"
#include "core/reason/technique.h"
#include "core/solve/exact_solver.h"

#include <map>

namespace lightsout {

/// One step of reasoning.
struct Deduction
{
    Technique technique = Technique::Try;
    /// The buttons that it settles, and how far each is still to be turned on.
    std::map<Cell, int> presses;
    /// What to look at.
    std::vector<Cell> lights;
    /// The settled buttons that it relies on.
    std::vector<Cell> premises;
    /// For a quiet pattern: its presses, and how many a plain chase would take without it.
    Board pattern;
    std::int64_t lengthOfChase = 0;

    bool isForced() const
    {
        return technique == Technique::LastButton || technique == Technique::Pair;
    }
};

/// What the techniques that force nothing need to know. Each applies only where it leads here.
struct Guide
{
    const ExactSolver &solver;
    /// From the position.
    Board solution;
    /// The lights as the puzzle began, and the presses since.
    Board start;
    Board pressed;
};

/// Solves as a person does. Each button is open, or settled as still to be pressed so often.
class Reasoner
{
public:
    /// Presses must add up in any order toward one goal, on a board that a person can survey.
    static bool appliesTo(const Puzzle &puzzle);

    /// Every button is open.
    explicit Reasoner(const Puzzle &position);

    bool isOpen(Cell button) const { return m_isOpen[indexOf(button)]; }
    bool isFinished() const { return m_openCount == 0; }
    void settle(Cell button, int presses);
    void settle(const Deduction &step);

    /// A last button, or else a pair if that is allowed. It holds in every solution that agrees
    /// with what is settled. A press comes before a button that is ruled out.
    std::optional<Deduction> forcedStep(const Techniques &allowed) const;
    /// By the simplest technique that is allowed and applies. The guide must agree with what is
    /// settled. Empty if nothing is left to press, or if no such technique applies.
    std::optional<Deduction> nextStep(const Techniques &allowed, const Guide &guide) const;

private:
    /// What the open buttons still have to add to one light.
    struct Balance
    {
        Cell light;
        int missing = 0;
        /// Each open button that reaches it, with its amount.
        std::map<Cell, int> open;
        std::vector<Cell> settled;
    };

    std::size_t indexOf(Cell cell) const { return m_position.rules.size.indexOf(cell); }
    std::optional<Deduction> lastButton() const;
    std::optional<Deduction> pair() const;
    /// The step in which this one button has to make up for what is missing.
    std::optional<Deduction> decided(Technique technique, Cell button, int amount, int missing,
                                     const std::vector<const Balance *> &lights) const;
    std::optional<Deduction> mirror(const Guide &guide) const;
    Deduction attempt(const Guide &guide) const;

    Puzzle m_position;
    std::vector<Balance> m_balances;
    /// By a cell's index: the balances that its button reaches.
    std::vector<std::vector<std::size_t>> m_reached;
    std::vector<bool> m_isOpen;
    int m_openCount = 0;
    /// The presses that are settled.
    Board m_settled;
};

} // namespace lightsout
