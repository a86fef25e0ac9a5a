#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/io/json_fields.h"
#include "core/solve/exact_solver.h"
#include "core/solve/repair.h"
#include "core/text/wording.h"

namespace lightsout::cli {
namespace {

QJsonObject toJson(const ExactSolver &solver, const Puzzle &puzzle, const Answer &answer,
                   const Repair &repair)
{
    QJsonObject object = commonFields(solver);
    object["board"] = boardToJson(puzzle.initial);
    object["solvable"] = answer.solvable;
    object["solutions"] = QString::fromStdString(answer.solutions.digits());
    if (answer.solvable) {
        object["presses"] = boardToJson(answer.presses);
        object["count"] = qint64(answer.presses.total());
        object["minimal"] = answer.minimal;
    } else {
        object["witness"] = boardToJson(answer.witness);
        object["repair"] = boardToJson(repair.change);
        object["repair_minimal"] = repair.minimal;
    }
    return object;
}

void printPlain(const Rules &rules, const Answer &answer, const Repair &repair)
{
    if (!answer.solvable) {
        printLine(Cli::tr("Impossible. Every press changes an even number of the lights marked 1, "
                          "and an odd number of them are wrong:"));
        printBoard(answer.witness, rules);
        printLine(repairText(repair));
        printBoard(repair.change, rules);
        return;
    }
    if (answer.presses.isDark()) {
        printLine(Cli::tr("Already solved: there is nothing to press."));
        return;
    }
    const QString verdict = answer.minimal ? Cli::tr("Solvable in %1, proven shortest (%2).")
                                           : Cli::tr("Solvable in %1, not proven shortest (%2).");
    printLine(verdict.arg(pressesText(answer.presses.total()), solutionsText(answer.solutions)));
    printLine(Cli::tr("Press each button marked 1, in any order:"));
    printBoard(answer.presses, rules);
}

ExitCode solve(const Arguments &arguments)
{
    const std::chrono::duration<double> timeLimit(arguments.seconds("time-limit"));
    const Puzzle puzzle = inputPuzzle(arguments);

    const ExactSolver solver(puzzle.rules);
    Answer answer = solver.solve(puzzle.initial, puzzle.final);
    if (!arguments.has("any"))
        answer = solver.shortened(answer, stopAfter(timeLimit));

    const Repair repair = findRepair(solver, puzzle.initial, puzzle.final);
    if (arguments.has("json"))
        printJson(toJson(solver, puzzle, answer, repair));
    else
        printPlain(puzzle.rules, answer, repair);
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
