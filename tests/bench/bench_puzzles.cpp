#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/game/generator.h"
#include "core/game/no_guessing.h"
#include "core/solve/plan.h"
#include "tests/bench/bench.h"
#include "tests/support/any_puzzle.h"

#include <chrono>

namespace lightsout::bench {

namespace {

constexpr int puzzlesOfEachKind = 100;

/// Solves random puzzles, each with a solver of its own and at most a second. It reports how many
/// have a playable answer, how many are proven, and the longest time.
void solveMany(benchmark::State &state, const Puzzle &kind)
{
    Random random(1);
    int playable = 0;
    int proven = 0;
    std::chrono::duration<double, std::milli> worst{};
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        Puzzle puzzle = kind;
        puzzle.initial = randomPuzzle(kind.rules, kind.goal.board(), random).initial;
        state.ResumeTiming();
        const auto start = std::chrono::steady_clock::now();
        const Answer plan = solvePuzzle(ExactSolver(puzzle.rules), puzzle,
                                        stopAfter(std::chrono::milliseconds(950)));
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
        playable += plan.solvable ? 1 : 0;
        proven += plan.minimal ? 1 : 0;
    }
    state.counters = {{"playable", playable}, {"proven", proven}, {"worst_ms", worst.count()}};
}

void provenPreset(benchmark::State &state)
{
    const Preset &preset = presets()[state.range(0)];
    state.SetLabel(preset.key);
    solveMany(state, preset.puzzle());
}

void litOnly(benchmark::State &state)
{
    const int side = int(state.range(0));
    const Rules rules{.size = {side, side}, .order = PressOrder::LitOnly};
    solveMany(state, {rules, {}, rules.darkBoard()});
}

/// One random solvable board for each named pattern, flat and wrapped, each side from 3 to 12 and 2
/// to 6 states, with a second for each. The label lists those that are not proven.
void sweep(benchmark::State &state)
{
    std::string unproven;
    int count = 0;
    int proven = 0;
    for ([[maybe_unused]] auto iteration : state) {
        for (const auto &[name, rules] : test::sweptRules(12)) {
            Random random(++count);
            const Puzzle puzzle = randomPuzzle(rules, rules.darkBoard(), random);
            const StopCheck outOfTime = stopAfter(std::chrono::seconds(1));

            const ExactSolver solver(rules);
            if (solvePuzzle(solver, puzzle, outOfTime).minimal)
                ++proven;
            else
                unproven += "\n    " + name.toStdString();
        }
    }
    state.counters = {{"boards", count}, {"unproven", count - proven}};
    state.SetLabel(unproven);
}

/// An expert puzzle, which takes longest.
void noGuessing(benchmark::State &state, Shape shape)
{
    const int side = int(state.range(0));
    const Rules rules = rulesOfShape(shape, {side, side});
    const Puzzle kind(rules, rules.darkBoard(), rules.darkBoard());
    std::chrono::duration<double, std::milli> worst{};
    for (int seed = 0; [[maybe_unused]] auto iteration : state) {
        const auto start = std::chrono::steady_clock::now();
        if (!noGuessPuzzle(kind, Grade::Expert, ++seed))
            state.SkipWithError("No puzzle was made");
        worst = std::max<decltype(worst)>(worst, std::chrono::steady_clock::now() - start);
    }
    state.counters["worst ms"] = worst.count();
}

BENCHMARK_CAPTURE(noGuessing, grid, Shape::Grid)
    ->Apply(inMilliseconds)
    ->DenseRange(4, 9)
    ->Iterations(puzzlesOfEachKind);
BENCHMARK_CAPTURE(noGuessing, hexagon, Shape::Hexagon)
    ->Apply(inMilliseconds)
    ->DenseRange(3, 5)
    ->Iterations(puzzlesOfEachKind);
BENCHMARK(sweep)->Apply(inMilliseconds)->Iterations(1);
BENCHMARK(provenPreset)
    ->Apply(inMilliseconds)
    ->DenseRange(0, std::ssize(presets()) - 1)
    ->Iterations(puzzlesOfEachKind);
BENCHMARK(litOnly)->Apply(inMilliseconds)->Arg(5)->Arg(6)->Iterations(puzzlesOfEachKind);

} // namespace

} // namespace lightsout::bench
