#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/input.h"
#include "core/board/naming.h"
#include "core/formats/description.h"
#include "core/formats/json_fields.h"
#include "core/game/no_guessing.h"
#include "core/text/wording.h"

namespace lightsout::cli {
namespace {

Difficulty difficultyFrom(const Arguments &arguments)
{
    if (arguments.has("par") == arguments.has("grade"))
        throw Failure{Cli::tr("Give either --par or --grade.")};
    if (arguments.has("par"))
        return int(arguments.wholeNumber("par", JsonFields::anyInt));
    const QStringList grades(gradeKeys.begin(), gradeKeys.end());
    return Grade(grades.indexOf(arguments.choice("grade", grades)));
}

QJsonArray lockedToJson(const Rules &rules)
{
    QJsonArray names;
    for (const Cell light : rules.locked)
        names << cellName(light);
    return names;
}

ExitCode generate(const Arguments &arguments)
{
    arguments.refuseFiles();
    const Design design = designOfSize(arguments, "size", longestSideInWindow);
    const Puzzle kind =
        towardTarget(chosenRules(arguments).puzzleUnder(design), arguments, longestSideInWindow);
    const Difficulty difficulty = difficultyFrom(arguments);
    const quint64 count = arguments.wholeNumber("count", JsonFields::anyInt);
    const quint64 firstSeed = arguments.seed();

    const bool isReasoned = arguments.has("no-guessing");
    if (isReasoned && arguments.has("par"))
        throw Failure{Cli::tr("--no-guessing needs --grade, and takes no --par.")};

    const std::optional<Generator> generator =
        isReasoned ? std::nullopt : std::optional(Generator(kind));
    for (quint64 i = 0; i < count; ++i) {
        const auto made = isReasoned
                              ? noGuessPuzzle(kind, std::get<Grade>(difficulty), firstSeed + i)
                              : generator->generate(difficulty, firstSeed + i);
        if (!made)
            throw Failure{describe(made.error())};
        const Board &board = made->puzzle.initial;
        const QString seed = QString::number(firstSeed + i);
        if (arguments.has("json")) {
            QJsonObject object{
                {"board", rowsToJson(board, design)}, {"par", made->par}, {"seed", seed}};
            insertIf(object, isReasoned, "locked", lockedToJson(made->puzzle.rules));
            printJson(object);
            continue;
        }
        // Only puzzles go to standard output, so that it can be read back.
        if (i > 0)
            printLine({});
        if (isReasoned)
            printLine(QString::fromUtf8(writeDescription(made->puzzle)).trimmed());
        else
            printBoard(board, design);
        printMessage(Cli::tr("Par %L1, seed %2.").arg(made->par).arg(seed));
    }
    return Done;
}

} // namespace

Command generateCommand()
{
    return {"generate", Cli::tr("--size WxH (--par N | --grade GRADE) [options]"),
            Cli::tr("Make a puzzle whose shortest solution has an exact length."),
            QList<QCommandLineOption>{
                boardSizeOption(),
                targetOption(),
                {"par", Cli::tr("The number of presses in the shortest solution."), "N"},
                {"grade", Cli::tr("easy, medium, hard or expert: a par that suits the size."),
                 Cli::tr("GRADE")},
                {"no-guessing",
                 Cli::tr("Lock a few buttons, so that every press can be reasoned out.")},
                seedOption(),
                {"count", Cli::tr("Make this many, each from the next seed."), "N", "1"},
                jsonOption()}
                + ruleOptions(),
            generate};
}

} // namespace lightsout::cli
