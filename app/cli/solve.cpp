#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/io/json_fields.h"
#include "core/solve/exact_solver.h"
#include "core/text/wording.h"

namespace lightsout::cli {
namespace {

QJsonObject toJson(const Puzzle &puzzle, const Answer &answer)
{
    QJsonObject object{{"width", puzzle.rules.size.width},
                       {"height", puzzle.rules.size.height},
                       {"states", puzzle.rules.states},
                       {"board", boardToJson(puzzle.initial)},
                       {"solvable", answer.solvable},
                       {"nullity", answer.nullity},
                       {"solutions", QString::fromStdString(answer.solutionCount())}};
    if (answer.solvable) {
        object["presses"] = boardToJson(answer.presses);
        object["count"] = qint64(answer.presses.total());
        object["minimal"] = answer.minimal;
    } else {
        object["witness"] = boardToJson(answer.witness);
    }
    return object;
}

void printPlain(const Answer &answer)
{
    if (!answer.solvable) {
        printLine(Cli::tr("Impossible. Every press changes an even number of the lights marked 1, "
                          "and an odd number of them are wrong:"));
        printBoard(answer.witness);
        return;
    }
    if (answer.presses.isDark()) {
        printLine(Cli::tr("Already solved: there is nothing to press."));
        return;
    }
    const QString verdict = answer.minimal ? Cli::tr("Solvable in %1, proven shortest (%2).")
                                           : Cli::tr("Solvable in %1, not proven shortest (%2).");
    printLine(verdict.arg(pressesText(answer.presses.total()), solutionsText(answer)));
    printLine(Cli::tr("Press each button marked 1, in any order:"));
    printBoard(answer.presses);
}

ExitCode solve(const Arguments &arguments)
{
    const std::chrono::duration<double> timeLimit(arguments.seconds("time-limit"));
    const Puzzle puzzle = inputPuzzle(arguments);

    const ExactSolver solver(puzzle.rules);
    Answer answer = solver.solve(puzzle.initial, puzzle.final);
    if (!arguments.has("any"))
        answer = solver.shortened(answer, stopAfter(timeLimit));

    if (arguments.has("json"))
        printJson(toJson(puzzle, answer));
    else
        printPlain(answer);
    return answer.solvable ? Done : NoSolution;
}

} // namespace

Command solveCommand()
{
    const QString limit = QString::number(defaultSearchTime.count());
    return {"solve",
            Cli::tr("[FILE] [options]"),
            Cli::tr("Find the shortest solution, or prove that there is none."),
            {targetOption(),
             readingSizeOption(),
             {"any", Cli::tr("Skip the search for the shortest.")},
             {"time-limit",
              Cli::tr("After this long, give the best solution so far. %1 by default.").arg(limit),
              Cli::tr("SECONDS"), limit},
             jsonOption()},
            solve};
}

} // namespace lightsout::cli
