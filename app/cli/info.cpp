#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "core/formats/board_text.h"
#include "core/formats/json_fields.h"
#include "core/solve/chase_table.h"
#include "core/solve/exact_solver.h"
#include "core/text/names.h"
#include "core/text/wording.h"

namespace lightsout::cli {

namespace {

constexpr int widestChaseTable = 12;

std::optional<std::vector<ChaseTable::Entry>> chaseTableFor(const Rules &rules)
{
    if (!rules.isClassic() || rules.size.width > widestChaseTable)
        return std::nullopt;
    return ChaseTable(rules).entries();
}

std::vector<Board> listedPatterns(const ExactSolver &solver)
{
    return solver.rules().size.cellCount() <= maxCells ? solver.basicQuietPatterns()
                                                       : std::vector<Board>();
}

QString rowText(const Board &row)
{
    return boardRows(row).front();
}

QJsonObject infoToJson(const Design &design, const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    QJsonObject object = commonFields(design, solver);
    object["solutions"] = QString::fromStdString(solver.quietPatternCount().digits());
    QJsonArray patterns;
    for (const Board &pattern : listedPatterns(solver))
        patterns.append(rowsToJson(pattern, design, Values::Presses));
    if (rules.size.cellCount() <= maxCells)
        object["quiet_patterns"] = patterns;
    if (const auto table = chaseTableFor(rules)) {
        QJsonArray entries;
        for (const auto &[last, top] : *table)
            entries.append(QJsonObject{{"last", rowText(last)}, {"top", rowText(top)}});
        object["chase_table"] = entries;
    }
    return object;
}

void printInfo(const Puzzle &kind, const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    if (rules.hasPrimeStates())
        printLine(Cli::tr("%1 has nullity %L2. That counts its independent quiet patterns: sets of "
                          "presses that change nothing.")
                      .arg(capitalised(boardName(rules)))
                      .arg(solver.nullity()));
    printLine(censusText(solver));
    if (rules.isOrdered() || !kind.goal.isOneBoard())
        printLine(Cli::tr("These figures are for one fixed goal, and presses in any order."));
    if (solver.nullity() > 0 && rules.size.cellCount() <= maxCells)
        printLine(u'\n' + Cli::tr("Every quiet pattern is a sum of these:"));
    for (const Board &pattern : listedPatterns(solver)) {
        printLine({});
        printBoard(pattern, kind, Values::Presses);
    }

    const auto table = chaseTableFor(rules);
    if (!table) {
        printLine(u'\n'
                  + Cli::tr("A table for light chasing is given for classic rules up to %L1 wide.")
                        .arg(widestChaseTable));
        return;
    }
    printLine(u'\n'
              + (table->empty()
                     ? Cli::tr("One chase clears every solvable board.")
                     : Cli::tr("The last row after a chase, and what to press in the top "
                               "row before chasing again:")));
    for (const auto &[last, top] : *table)
        printLine(rowText(last) + "  " + rowText(top));
}

ExitCode info(const Arguments &arguments)
{
    arguments.refuseFiles();
    const Design design = designOfSize(arguments, "size", longestSideOnCommandLine);
    if (design.rules.endsStop)
        throw Failure{Cli::tr(
            "These figures need values that go round, so they do not hold for --ends stop.")};
    const ExactSolver solver(design.rules);
    if (arguments.has("json"))
        printJson(infoToJson(design, solver));
    else
        printInfo(chosenRules(arguments).puzzleUnder(design), solver);
    return Done;
}

} // namespace

Command infoCommand()
{
    return {"info", Cli::tr("--size WxH [options]"),
            Cli::tr("Give a board's nullity, its quiet patterns and its table for light chasing."),
            QList{boardSizeOption(), jsonOption()} + ruleOptions(), info};
}

} // namespace lightsout::cli
