#include "tests/support/techniques_needed.h"

#include "core/solve/plan.h"

namespace lightsout::test {

std::optional<std::map<Technique, int>> techniquesNeeded(const Puzzle &puzzle,
                                                         const Techniques &allowed)
{
    if (!Reasoner::appliesTo(puzzle))
        return std::nullopt;
    const ExactSolver solver(puzzle.rules);
    const Answer answer = solvePuzzle(solver, puzzle);
    if (!answer.solvable)
        return std::nullopt;
    const Guide guide{solver, answer.presses, puzzle.initial, puzzle.rules.darkBoard()};
    Reasoner reasoner(puzzle);
    std::map<Technique, int> uses;
    Board lights = puzzle.initial;
    while (const std::optional<Deduction> step = reasoner.nextStep(allowed, guide)) {
        ++uses[step->technique];
        reasoner.settle(*step);
        for (const auto &[button, presses] : step->presses)
            puzzle.rules.press(lights, button, presses);
    }
    return puzzle.isGoal(lights) ? std::optional(uses) : std::nullopt;
}

} // namespace lightsout::test
