#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/io/json_fields.h"
#include "core/solve/annealer.h"
#include "core/text/wording.h"

#include <limits>

namespace lightsout::cli {
namespace {

/// The annealer cannot tell that a board is impossible, so it needs an end.
constexpr qint64 defaultMaxCycles = 100'000'000;

QJsonObject toJson(const AnnealerSnapshot &result, quint64 seed)
{
    QJsonArray histogram;
    for (const qint64 cycles : result.histogram)
        histogram.append(cycles);
    return {{"solved", result.solved},       {"presses", boardToJson(result.presses)},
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
    printLine(Cli::tr("Solved in %1. Press each button marked 1, in any order:")
                  .arg(pressesText(result.presses.total())));
    printBoard(result.presses, rules);
}

ExitCode anneal(const Arguments &arguments)
{
    const MoveKind kind = arguments.choice("moves", {"single", "chased"}) == "chased"
                              ? MoveKind::ChasedRows
                              : MoveKind::SinglePresses;
    const auto maxCycles =
        qint64(arguments.wholeNumber("max-cycles", std::numeric_limits<qint64>::max()));
    const quint64 seed = arguments.seed();

    const Puzzle puzzle = inputPuzzle(arguments);
    Annealer annealer(puzzle, kind, seed);
    annealer.run(maxCycles);

    if (arguments.has("json"))
        printJson(toJson(annealer.snapshot(), seed));
    else
        printPlain(annealer.snapshot(), puzzle.rules, seed);
    return annealer.isSolved() ? Done : NoSolution;
}

} // namespace

Command annealCommand()
{
    return {
        "anneal",
        Cli::tr("[FILE] [options]"),
        Cli::tr("Solve by trial and error, as the window's Solver panel does."),
        {targetOption(),
         readingSizeOption(),
         {"moves", Cli::tr("single (the default) for single presses, or chased for chased rows."),
          Cli::tr("KIND"), "single"},
         seedOption(),
         {"max-cycles",
          Cli::tr("Give up after this many cycles. %1 by default.").arg(defaultMaxCycles), "N",
          QString::number(defaultMaxCycles)},
         jsonOption()},
        anneal};
}

} // namespace lightsout::cli
