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
    for (const Puzzle &other : {Puzzle{rules, puzzle.initial, rules.darkBoard()},
                                {rules, puzzle.initial, rules.litBoard()},
                                {rules, puzzle.initial, rules.darkBoard(), true}}) {
        // With two states, all the same says no more than all off and all on have.
        if ((!other.allSame || rules.states > 2) && isSolvable(other))
            found.otherGoals.push_back(other);
    }

    // Each light takes a solve of its own.
    constexpr int mostTried = 400;
    for (const Cell light :
         rules.lightCount() <= mostTried ? rules.lights() : std::vector<Cell>()) {
        Puzzle other = puzzle;
        for (int steps = 1; steps < rules.states && found.suspects.at(light) == 0; ++steps) {
            other.initial.add(light, 1);
            found.suspects.set(light, isSolvable(other) ? 1 : 0);
        }
    }
    if (found.suspects.isDark() && !rules.isOrdered())
        found.repair = findRepair(solver, puzzle, shouldStop);
    return found;
}

} // namespace lightsout
