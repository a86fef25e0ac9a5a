#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/algebra/chase.h"
#include "core/anneal/annealer.h"
#include "core/formats/json_fields.h"
#include "core/text/wording.h"

#include <limits>

namespace lightsout::cli {
namespace {

/// The annealer cannot tell that a board is impossible, so it needs an end.
constexpr qint64 defaultMaxCycles = 100'000'000;

QJsonObject toJson(const AnnealerSnapshot &result, const Rules &rules, quint64 seed)
{
    QJsonArray histogram;
    for (const qint64 cycles : result.histogram)
        histogram.append(cycles);
    return {{"solved", result.solved},       {"presses", boardToJson(result.presses, rules.holes)},
            {"errors", result.errors},       {"cycles", qint64(result.cycles)},
            {"pokes", qint64(result.pokes)}, {"histogram", histogram},
            {"seed", QString::number(seed)}};
}

void printPlain(const AnnealerSnapshot &result, const Rules &rules, quint64 seed)
{
    printLine(Cli::tr("Cycles: %L1. Pokes: %L2. Seed: %3.")
                  .arg(result.cycles)
                  .arg(result.pokes)
                  .arg(seed));
    if (!result.solved) {
        printLine(Cli::tr("Not solved when the cycles ran out. Errors: %L1. Fewest reached: %L2.")
                      .arg(result.errors)
                      .arg(result.fewestErrors));
        printLine(Cli::tr(
            "The annealer cannot tell whether a board is impossible. The solve command can."));
        return;
    }
    printLine(Cli::tr("Solved in %1.").arg(pressesText(result.presses.total())) + u' '
              + howToPress(rules));
    printBoard(result.presses, rules);
}

void runFor(Annealer &annealer, qint64 cycles)
{
    constexpr qint64 slice = 1 << 16;
    LongWork work(Cli::tr("Annealing:"));
    const StopCheck shouldStop = work.stopCheck();
    for (; cycles > 0 && !annealer.isSolved() && !shouldStop(); cycles -= slice)
        annealer.run(std::min(cycles, slice));
}

ExitCode anneal(const Arguments &arguments)
{
    const MoveKind kind = arguments.choice("moves", {"single", "chased"}) == "chased"
                              ? MoveKind::ChasedRows
                              : MoveKind::SinglePresses;
    const auto maxCycles =
        qint64(arguments.wholeNumber("max-cycles", std::numeric_limits<qint64>::max()));
    const quint64 seed = arguments.seed();

    Puzzle puzzle;
    QString summary;
    forInputPuzzles(arguments, longestSideInWindow, false,
                    [&](const Puzzle &read, const QString &text) {
                        puzzle = read;
                        summary = text;
                    });
    if (kind == MoveKind::ChasedRows && !canChase(puzzle.rules))
        throw Failure{Cli::tr("--moves chased needs the plus pattern, without wrap or holes.")};
    Annealer annealer(puzzle, kind, seed);
    runFor(annealer, maxCycles);

    if (arguments.has("json")) {
        printJson(toJson(annealer.snapshot(), puzzle.rules, seed));
    } else {
        printLine(summary);
        printPlain(annealer.snapshot(), puzzle.rules, seed);
    }
    return annealer.isSolved() ? Done : NoSolution;
}

} // namespace

Command annealCommand()
{
    return {"anneal", Cli::tr("[FILE] [options]"),
            Cli::tr("Solve by trial and error, as the window's Solver panel does."),
            QList<QCommandLineOption>{
                targetOption(),
                {"moves",
                 Cli::tr("single (the default) for single presses, or chased for chased rows."),
                 Cli::tr("KIND"), "single"},
                seedOption(),
                {"max-cycles",
                 Cli::tr("Give up after this many cycles. %1 by default.").arg(defaultMaxCycles),
                 "N", QString::number(defaultMaxCycles)},
                jsonOption()}
                + readingOptions(),
            anneal};
}

} // namespace lightsout::cli
