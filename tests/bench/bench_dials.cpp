#include "core/game/generator.h"
#include "core/solve/plan.h"
#include "tests/bench/bench.h"
#include "tests/support/any_puzzle.h"

#include <algorithm>
#include <chrono>

namespace lightsout::bench {

namespace {

/// 200 locks of seven positions, with from four to seven plates, and most with five or six.
const std::vector<Puzzle> &usualLocks()
{
    static const std::vector<Puzzle> locks = [] {
        constexpr std::array plates{4, 5, 5, 5, 6, 6, 6, 6, 6, 7};
        Random random(1);
        std::vector<Puzzle> made;
        made.reserve(200);
        for (int number = 0; number < 200; ++number)
            made.push_back(test::randomLock(plates.at(number % plates.size()), 7, random));
        return made;
    }();
    return locks;
}

/// The fewest pushes alone, with a byte in an array for each position.
int plainSearch(const Puzzle &lock)
{
    const int plates = lock.rules.size.width;
    const int states = lock.rules.states;
    std::vector<int> weights{1};
    int start = 0;
    int goal = 0;
    std::vector<std::vector<Wire>> wires;
    for (const Cell plate : lock.rules.size.cells()) {
        start += weights.back() * lock.initial.at(plate);
        goal += weights.back() * lock.goal.board().at(plate);
        weights.push_back(weights.back() * states);
        wires.push_back(lock.rules.wiresOf(plate));
    }
    std::vector<std::uint8_t> distances(weights.back());
    std::vector<int> queue{start};
    std::vector<int> digits(plates);
    distances[start] = 1;
    for (std::size_t next = 0; next < queue.size() && distances[goal] == 0; ++next) {
        const int position = queue[next];
        for (int plate = 0, rest = position; plate < plates; ++plate, rest /= states)
            digits[plate] = rest % states;
        for (int move = 0; move < 2 * plates; ++move) {
            const int direction = move % 2 == 0 ? 1 : -1;
            int reached = position;
            const bool fits = std::ranges::all_of(wires[move / 2], [&](const Wire &wire) {
                reached += direction * wire.amount * weights[wire.light.column];
                return unsigned(digits[wire.light.column] + direction * wire.amount)
                       < unsigned(states);
            });
            if (fits && distances[reached] == 0) {
                distances[reached] = distances[position] + 1;
                queue.push_back(reached);
            }
        }
    }
    return distances[goal] - 1;
}

/// Solves each with a new solver, and reports the times in milliseconds.
void solveEach(benchmark::State &state, const std::vector<Puzzle> &puzzles)
{
    std::vector<double> times(puzzles.size(), HUGE_VAL);
    int proven = 0;
    forgetPeakMemory();
    for ([[maybe_unused]] auto iteration : state) {
        proven = 0;
        for (std::size_t index = 0; index < puzzles.size(); ++index) {
            const auto start = std::chrono::steady_clock::now();
            proven += int(solvePuzzle(ExactSolver(puzzles[index].rules), puzzles[index],
                                      stopAfter(defaultSearchTime))
                              .minimal);
            const std::chrono::duration<double, std::milli> time =
                std::chrono::steady_clock::now() - start;
            times[index] = std::min(times[index], time.count());
        }
    }
    std::ranges::sort(times);
    state.counters["proven"] = proven;
    state.counters["of"] = double(puzzles.size());
    state.counters["median_ms"] = times[times.size() / 2];
    state.counters["worst_ms"] = times.back();
    state.counters["peak_MB"] = memoryFigure("VmHWM:");
}

void locks(benchmark::State &state)
{
    solveEach(state, usualLocks());
}

void locksByPlainSearch(benchmark::State &state)
{
    for (const Puzzle &lock : usualLocks()) {
        if (plainSearch(lock) != solvePuzzle(ExactSolver(lock.rules), lock).length())
            state.SkipWithError("The two searches disagree.");
    }
    for ([[maybe_unused]] auto iteration : state) {
        for (const Puzzle &lock : usualLocks())
            benchmark::DoNotOptimize(plainSearch(lock));
    }
}

void largeLocks(benchmark::State &state)
{
    Random random(2);
    std::vector<Puzzle> puzzles(21);
    for (Puzzle &puzzle : puzzles)
        puzzle = test::randomLock(int(state.range(0)), 9, random);
    solveEach(state, puzzles);
}

/// Grids of four states. The arguments are the side, whether they wrap, and whether they turn both
/// ways.
void turningGrids(benchmark::State &state)
{
    Random random(3);
    const int side = int(state.range(0));
    const Rules rules{.size = {side, side},
                      .states = 4,
                      .wrap = state.range(1) != 0,
                      .bothWays = state.range(2) != 0};
    std::vector<Puzzle> puzzles(5);
    for (Puzzle &puzzle : puzzles)
        puzzle = randomPuzzle(rules, rules.darkBoard(), random);
    solveEach(state, puzzles);
}

BENCHMARK(locks)->Apply(inMilliseconds);
BENCHMARK(locksByPlainSearch)->Apply(inMilliseconds);
BENCHMARK(largeLocks)->Apply(inMilliseconds)->Arg(8)->Iterations(1);
BENCHMARK(turningGrids)->Apply(inMilliseconds)->ArgsProduct({{10}, {0, 1}, {0, 1}});

} // namespace

} // namespace lightsout::bench
