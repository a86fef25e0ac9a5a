#include "core/anneal/annealer.h"
#include "core/base/cpu_dispatch.h"
#include "core/game/generator.h"
#include "core/session/annealer_methods.h"
#include "core/solve/exact_solver.h"
#include "tests/bench/bench.h"
#include "tests/support/gray_walk.h"

namespace lightsout::bench {

namespace {

constexpr int walkedBits = 24;
constexpr int annealedCycles = 10'000'000;

std::int64_t provenShortest(benchmark::State &state, const Board &lights)
{
    const ExactSolver solver(Rules::classic(lights.size()));
    const Answer answer = solver.shortened(solver.solve(lights, Board(lights.size())));
    if (!answer.minimal)
        state.SkipWithError("It is not proven");
    return answer.presses.total();
}

/// Another board each time.
void shortestRandom(benchmark::State &state)
{
    const int side = int(state.range(0));
    std::uint64_t seed = 0;
    for ([[maybe_unused]] auto iteration : state)
        provenShortest(state, randomSolvable({side, side}, ++seed));
}

void shortestAllOn(benchmark::State &state)
{
    std::int64_t presses = 0;
    for ([[maybe_unused]] auto iteration : state) {
        presses = 0;
        for (int side = int(state.range(0)); side <= state.range(1); ++side)
            presses += provenShortest(state, Rules::classic({side, side}).litBoard());
    }
    state.SetLabel(std::to_string(presses) + " presses");
}

/// One 256th of the walk through the solutions of a 39 x 39. It may use the popcount instruction.
void grayWalkPart(benchmark::State &state)
{
    const ExactSolver solver(Rules::classic({39, 39}));
    const test::GrayWalk walk(solver.solve(randomSolvable({39, 39}), Board({39, 39})).presses,
                              solver.basicQuietPatterns());
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(
            withWidestInstructions([&] { return walk.fewestWithin(1 << walkedBits); }));
}

/// An impossible board, so that it never ends.
Puzzle endlessPuzzle()
{
    Board lights({5, 5});
    lights.set({0, 0}, 1);
    return Puzzle::classic(lights);
}

void annealer(benchmark::State &state)
{
    Annealer annealer(endlessPuzzle(), {}, 1);
    for ([[maybe_unused]] auto iteration : state)
        annealer.run(annealedCycles);
}

/// The cycles that a method takes on 1,001 random 5 x 5 boards.
void annealerMethod(benchmark::State &state, AnnealerSettings settings)
{
    const Rules rules = Rules::classic({5, 5});
    Random random(7);
    std::vector<std::int64_t> cycles;
    for ([[maybe_unused]] auto iteration : state) {
        Annealer annealer(randomPuzzle(rules, rules.darkBoard(), random), settings, cycles.size());
        annealer.run(annealedCycles);
        cycles.push_back(annealer.cycles());
    }
    std::ranges::sort(cycles);
    state.counters = {{"median", cycles[cycles.size() / 2]},
                      {"nine in ten", cycles[cycles.size() * 9 / 10]}};
}

BENCHMARK_CAPTURE(annealerMethod, original, settingsOf(AnnealerMethod::Original))->Iterations(1001);
BENCHMARK_CAPTURE(annealerMethod, cooling, settingsOf(AnnealerMethod::Cooling))->Iterations(1001);
BENCHMARK_CAPTURE(annealerMethod, patient, {.pokeAfter = 50})->Iterations(1001);
BENCHMARK_CAPTURE(annealerMethod, chased, settingsOf(AnnealerMethod::ChasedRows))->Iterations(1001);

/// The same two rules and the same random numbers, with no figures kept.
void bareAnnealingLoop(benchmark::State &state)
{
    const Rules rules = endlessPuzzle().rules;
    std::array<std::uint64_t, 25> masks{};
    for (const Cell button : rules.buttons()) {
        for (const Cell light : rules.lightsOf(button))
            masks[rules.size.indexOf(button)] |= std::uint64_t{1} << rules.size.indexOf(light);
    }
    const auto loop = [&masks] {
        Random random(1);
        std::uint64_t lights = 1;
        for (int cycle = 0, discards = 0; cycle < annealedCycles && lights != 0; ++cycle) {
            const std::uint64_t tried = lights ^ masks[random.below(25)];
            if (std::popcount(tried) <= std::popcount(lights)) {
                lights = tried;
                discards = 0;
            } else if (++discards == AnnealerSettings().pokeAfter) {
                lights ^= masks[random.below(25)];
                lights ^= masks[random.below(25)];
                discards = 0;
            }
        }
        return lights;
    };
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(withWidestInstructions(loop));
}

BENCHMARK(grayWalkPart)->Apply(inMilliseconds);
BENCHMARK(shortestRandom)->Apply(inMilliseconds)->Arg(39)->Arg(61)->Arg(65)->Iterations(20);
BENCHMARK(shortestAllOn)->Apply(inMilliseconds)->Args({1, 78})->Args({79, 79})->Args({95, 95});
BENCHMARK(annealer)->Apply(inMilliseconds);
BENCHMARK(bareAnnealingLoop)->Apply(inMilliseconds);

} // namespace

} // namespace lightsout::bench
