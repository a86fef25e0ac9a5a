#include "core/game/generator.h"
#include "core/infer/rule_learner.h"
#include "core/solve/plan.h"
#include "tests/bench/bench.h"
#include "tests/support/other_game.h"

namespace lightsout::bench {

namespace {

/// From the observations to the next press, on 10 x 10: the rule, an answer under it, and the
/// choice among its presses. The arguments are the states, and how many buttons have been seen.
void learnerStep(benchmark::State &state, bool isWired)
{
    Random random(1);
    const Rules plus{.size = {10, 10}, .states = int(state.range(0))};
    const Rules truth = isWired ? test::denselyWired(plus, random) : plus;
    Puzzle position = randomPuzzle(truth, truth.darkBoard(), random);
    position.rules = plus;
    Evidence evidence{.firstRule = plus, .isRuleTold = false, .isOrderTold = isWired};
    for (const Cell button : plus.size.cells() | std::views::take(state.range(1))) {
        const Board before = position.initial;
        truth.press(position.initial, button);
        evidence.observations.push_back({button, before, position.initial});
    }
    for ([[maybe_unused]] auto iteration : state) {
        const RuleLearner learner(position, evidence);
        const Puzzle &guess = learner.puzzle();
        benchmark::DoNotOptimize(learner.nextPress(anyPlan(ExactSolver(guess.rules), guess)));
    }
}

BENCHMARK_CAPTURE(learnerStep, plus, false)->Apply(inMilliseconds)->ArgsProduct({{2, 4}, {0, 99}});
BENCHMARK_CAPTURE(learnerStep, wired, true)
    ->Apply(inMilliseconds)
    ->ArgsProduct({{2, 4}, {1, 2, 50, 100}});

} // namespace

} // namespace lightsout::bench
