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

QJsonObject toJson(const AnnealerSnapshot &result, const Design &design, quint64 seed)
{
    QJsonArray histogram;
    for (const qint64 cycles : result.histogram)
        histogram.append(cycles);
    QJsonObject object{{"solved", result.solved},
                       {"presses", rowsToJson(result.presses, design, Values::Presses)},
                       {"errors", result.errors},
                       {"cycles", qint64(result.cycles)},
                       {"pokes", qint64(result.pokes)},
                       {"histogram", histogram},
                       {"seed", QString::number(seed)}};
    const QJsonObject names = nameFields(design);
    for (const QString &key : names.keys())
        object[key] = names[key];
    return object;
}

void printPlain(const AnnealerSnapshot &result, const Design &design, quint64 seed)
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
    const bool inWords = design.appearance.hasNames() && !result.presses.isDark();
    printLine(Cli::tr("Solved in %1.").arg(pressesText(result.presses.total())) + u' '
              + (inWords ? instructionsText({.presses = result.presses}, design)
                         : howToPress(design.rules)));
    if (!inWords)
        printBoard(result.presses, design, Values::Presses);
}

void runFor(Annealer &annealer, qint64 cycles)
{
    constexpr qint64 slice = 1 << 16;
    LongWork work(Cli::tr("Annealing:"));
    const StopCheck shouldStop = work.stopCheck();
    for (; cycles > 0 && !annealer.isSolved() && !shouldStop(); cycles -= slice)
        annealer.run(std::min(cycles, slice));
}

AnnealerSettings chosenSettings(const Arguments &arguments)
{
    const bool chased = arguments.choice("moves", {"single", "chased"}) == "chased";
    return {chased ? MoveKind::ChasedRows : MoveKind::SinglePresses,
            int(arguments.wholeNumber("poke-after", AnnealerSettings::mostDiscards)),
            int(arguments.wholeNumber("poke-size", AnnealerSettings::largestPoke, 1)),
            arguments.number("temperature", qInf(), Cli::tr("a number from 0 up, such as 0.8")),
            arguments.number("cooling", 1, Cli::tr("a factor from 0 to 1, such as 0.9999"))};
}

ExitCode anneal(const Arguments &arguments)
{
    const AnnealerSettings settings = chosenSettings(arguments);
    const auto maxCycles =
        qint64(arguments.wholeNumber("max-cycles", std::numeric_limits<qint64>::max()));
    const quint64 seed = arguments.seed();

    Puzzle puzzle;
    QString summary;
    forInputPuzzles(arguments, longestSideInWindow, false,
                    [&](const Puzzle &read, const QString &text, const auto &) {
                        puzzle = read;
                        summary = text;
                    });
    if (puzzle.rules.isOrdered())
        throw Failure{Cli::tr("The annealer finds which buttons to press, but no order for them. "
                              "Use the solve command.")};
    if (puzzle.rules.hasDialRules())
        throw Failure{Cli::tr("The annealer turns buttons one way only, and counts every light. "
                              "Use the solve command.")};
    if (settings.moves == MoveKind::ChasedRows && !canChase(puzzle))
        throw Failure{Cli::tr("--moves chased needs the plus pattern on a plain grid, without wrap "
                              "or holes, and one goal.")};
    Annealer annealer(puzzle, settings, seed);
    runFor(annealer, puzzle.rules.isPlayable() ? maxCycles : 0);

    if (arguments.has("json")) {
        printJson(toJson(annealer.snapshot(), puzzle, seed));
    } else {
        printLine(summary);
        printPlain(annealer.snapshot(), puzzle, seed);
    }
    return annealer.isSolved() ? Done : NoSolution;
}

} // namespace

Command annealCommand()
{
    const AnnealerSettings original;
    return {
        "anneal", Cli::tr("[FILE] [options]"),
        Cli::tr("Solve by trial and error, as the window does in Watch."),
        QList<QCommandLineOption>{
            targetOption(),
            {"moves",
             Cli::tr("single (the default) for single presses, or chased for chased rows."),
             Cli::tr("KIND"), "single"},
            {"poke-after",
             Cli::tr(
                 "Poke after this many discarded moves in a row, or with 0 never. %1 by default.")
                 .arg(original.pokeAfter),
             "N", QString::number(original.pokeAfter)},
            {"poke-size",
             Cli::tr("The random moves in a poke. %1 by default.").arg(original.pokeSize), "N",
             QString::number(original.pokeSize)},
            {"temperature",
             Cli::tr("Keep a move that adds d errors with the chance e^(-d/T). 0 by default."), "T",
             QString::number(original.temperature)},
            {"cooling", Cli::tr("Multiply the temperature by this after each cycle. 1 by default."),
             "F", QString::number(original.cooling)},
            seedOption(),
            {"max-cycles",
             Cli::tr("Give up after this many cycles. %1 by default.").arg(defaultMaxCycles), "N",
             QString::number(defaultMaxCycles)},
            jsonOption()}
            + readingOptions(),
        anneal};
}

} // namespace lightsout::cli
