#include "core/solve/diagnosis.h"

#include "core/solve/plan.h"

namespace lightsout {

Diagnosis diagnose(const ExactSolver &solver, const Puzzle &puzzle, const StopCheck &shouldStop)
{
    const Rules &rules = puzzle.rules;
    const auto isSolvable = [&](const Puzzle &other) {
        throwIfStopped(shouldStop);
        return anyPlan(solver, other).solvable;
    };
    Diagnosis found{Board(rules.size)};
    for (const Goal::Kind kind : {Goal::Kind::Off, Goal::Kind::On, Goal::Kind::Same}) {
        Puzzle other = puzzle;
        other.setGoal(kind);
        // With two states, all the same says no more than all off and all on have.
        if ((kind != Goal::Kind::Same || rules.states > 2) && isSolvable(other))
            found.otherGoals.push_back(other);
    }

    const auto isSuspect = [&](Cell light) {
        Puzzle other = puzzle;
        for (int steps = 1; steps < rules.states; ++steps) {
            other.initial.add(light, 1);
            if (isSolvable(other))
                return true;
        }
        return false;
    };
    // Each light takes a solve of its own.
    constexpr int mostTried = 400;
    if (rules.lightCount() <= mostTried) {
        for (const Cell light : rules.lights())
            found.suspects.set(light, isSuspect(light) ? 1 : 0);
    }
    if (found.suspects.isDark() && !rules.isOrdered())
        found.repair = findRepair(solver, puzzle, shouldStop);
    return found;
}

} // namespace lightsout
