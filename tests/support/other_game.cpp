#include "tests/support/other_game.h"

#include "core/board/wiring_edits.h"
#include "core/infer/rule_learner.h"
#include "core/solve/plan.h"

namespace lightsout::test {

Rules denselyWired(Rules rules, Random &random)
{
    for (const Cell button : rules.possibleButtons()) {
        setWires(rules, button, {});
        for (const Cell light : rules.lights())
            addSteps(rules, button, light, random.below(rules.states));
    }
    return rules;
}

Rules locallyWired(Size size, Random &random)
{
    Rules rules = Rules::classic(size);
    for (const Cell button : size.cells()) {
        std::vector<Wire> wires;
        for (const Cell light : lightsAround(rules, button)) {
            if (light == button || random.below(2) == 0)
                wires.push_back({light});
        }
        setWires(rules, button, wires);
    }
    return rules;
}

LearnerRun playWithLearner(const Puzzle &otherGame, const std::vector<int> &lookOfState)
{
    const Rules &truth = otherGame.rules;
    const std::vector<Rules> named = namedRules(truth);
    Evidence evidence{.firstRule = named.empty() ? freeRule(truth, {}) : named.front(),
                      .isRuleTold = false,
                      .isOrderTold = lookOfState.empty()};
    // Each look's colour is the true state that it stands for.
    evidence.looks.resize(truth.states);
    for (int state = 0; state < truth.states; ++state)
        evidence.looks[lookOfState.empty() ? state : lookOfState[state]] = state;
    const auto asSeen = [&](Board board) {
        for (const Cell light : truth.lights())
            board.set(light, int(std::ranges::find(evidence.looks, board.at(light))
                                 - evidence.looks.begin()));
        return board;
    };

    LearnerRun run;
    Board lights = otherGame.initial;
    Puzzle position(evidence.firstRule, asSeen(lights), asSeen(otherGame.goal.board()));
    constexpr int mostPresses = 1000;
    for (; !otherGame.isGoal(lights) && run.presses < mostPresses; ++run.presses) {
        const RuleLearner learner(position, evidence);
        position = learner.puzzle();
        evidence = learner.evidence();
        for (const Cell button : truth.possibleButtons()) {
            Board real = lights;
            Board expected = position.initial;
            truth.press(real, button);
            position.rules.press(expected, button);
            if (learner.isKnown(button) && learner.isOrderKnown() && expected != asSeen(real))
                run.wasOverconfident = true;
        }
        if (learner.isRuleKnown() && learner.seenCount() < std::ssize(truth.possibleButtons()))
            run.wasOverconfident = true;

        const std::optional<Press> press =
            learner.nextPress(solvePuzzle(ExactSolver(position.rules), position));
        if (!press)
            break;
        truth.press(lights, press->button, press->direction);
        evidence.observations.push_back({*press, position.initial, asSeen(lights)});
        position.initial = asSeen(lights);
    }
    run.isWon = otherGame.isGoal(lights);
    return run;
}

} // namespace lightsout::test
