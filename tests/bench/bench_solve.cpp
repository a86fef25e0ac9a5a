#include "core/formats/pbm.h"
#include "core/solve/exact_solver.h"
#include "core/storage/safe_write.h"
#include "tests/bench/bench.h"
#include "tests/support/paths.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

#include <m4ri/m4ri.h>
#include <sys/resource.h>

namespace lightsout::bench {

namespace {

constexpr int comparedSide = 10'000;

/// With the work that depends on the size alone.
void anySolution(benchmark::State &state)
{
    const Size size{int(state.range(0)), int(state.range(1))};
    const Board lights = randomSolvable(size);
    const double boardMegabytes =
        double(Board::wordsInRow(size.width)) * size.height * 8 / (1 << 20);
    const auto solve = [&] {
        return ExactSolver(Rules::classic(size)).solve(lights, Board(size)).presses;
    };

    forgetPeakMemory();
    const double before = memoryFigure("VmRSS:") - boardMegabytes;
    Board presses = solve();
    state.counters["peakMB"] = memoryFigure("VmHWM:") - before;
    state.counters["boardMB"] = boardMegabytes;
    if (Rules::classic(size).afterPresses(Board(size), presses) != lights)
        state.SkipWithError("The solution is wrong");
    presses = {};
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(solve());
}

/// In place, so that it allocates nothing.
void applyPresses(benchmark::State &state)
{
    const Rules rules = Rules::classic({comparedSide, comparedSide});
    Random random(1);
    const Board presses = randomPresses(rules.size, random);
    Board lights = randomSolvable(rules.size);
    for ([[maybe_unused]] auto iteration : state)
        lights = rules.afterPresses(std::move(lights), presses);
}

void m4riSolveLeft(benchmark::State &state)
{
    for ([[maybe_unused]] auto iteration : state) {
        state.PauseTiming();
        mzd_t *system = mzd_init(comparedSide, comparedSide);
        mzd_t *solution = mzd_init(comparedSide, 1);
        mzd_randomize(system);
        mzd_randomize(solution);
        mzd_t *rightSide = mzd_mul(nullptr, system, solution, 0);
        state.ResumeTiming();
        benchmark::DoNotOptimize(mzd_solve_left(system, rightSide, 0, 0));
        state.PauseTiming();
        for (mzd_t *matrix : {system, solution, rightSide})
            mzd_free(matrix);
        state.ResumeTiming();
    }
}

double secondsOfChildren()
{
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    return double(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
           + double(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

/// The time is that of the processor, for the whole process.
void fileToFile(benchmark::State &state, bool solving)
{
    const QTemporaryDir folder;
    const QString from = folder.filePath("board.pbm");
    const QString to = folder.filePath("presses.pbm");
    if (writeFile(from, [](const ByteSink &write) {
            streamPbm(randomSolvable({25'600, 25'600}), write);
        }))
        state.SkipWithError("The board could not be written");
    for ([[maybe_unused]] auto iteration : state) {
        QFile::remove(to);
        const double before = secondsOfChildren();
        const int code =
            solving ? QProcess::execute(
                          "sh", {"-c", R"(exec "$0" solve --any "$1" --output "$2" >/dev/null)",
                                 test::cliProgram, from, to})
                    : QProcess::execute("cp", {"--reflink=never", from, to});
        state.SetIterationTime(secondsOfChildren() - before);
        if (code != 0)
            state.SkipWithError("The program failed");
    }
}

BENCHMARK_CAPTURE(fileToFile, copy, false)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(8);
BENCHMARK_CAPTURE(fileToFile, solve, true)
    ->Unit(benchmark::kMillisecond)
    ->UseManualTime()
    ->Iterations(8);
BENCHMARK(applyPresses)->Apply(inMilliseconds);
BENCHMARK(m4riSolveLeft)->Apply(inMilliseconds)->Iterations(3);
BENCHMARK(anySolution)->Apply(inMilliseconds)->Apply([](benchmark::internal::Benchmark *benchmark) {
    for (const int side : {1'000, 3'162, 10'000, 31'623, 100'000})
        benchmark->Args({side, side});
    for (const int length : {1'000, 10'000, 100'000})
        benchmark->Args({length, 3})->Args({3, length});
});

} // namespace

} // namespace lightsout::bench
