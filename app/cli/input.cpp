#include "app/cli/input.h"

#include "app/cli/console.h"
#include "app/cli/long_work.h"
#include "app/cli/rule_options.h"
#include "core/io/files.h"
#include "core/io/many_boards.h"
#include "core/parse/symbols.h"
#include "core/text/wording.h"

#include <QFile>

#include <cstdio>

namespace lightsout::cli {

namespace {

/// The option that settles the error, if there is one.
QString adviceOn(const Error &error)
{
    const QString size = QString("%1x%2").arg(error.size.width).arg(error.size.height);
    switch (error.kind) {
    case Error::Kind::StripOrSquare:
        return Cli::tr("Choose with --size %1x1 or --size %2.")
            .arg(error.size.cellCount())
            .arg(size);
    case Error::Kind::SeveralBoards:
        return error.size.cellCount() > 0
                   ? Cli::tr("For several boards use solve --each, and for one give --size %1.")
                         .arg(size)
                   : Cli::tr("For several boards use solve --each.");
    case Error::Kind::RowsOrBoards:
        return Cli::tr("Choose with --size %1 or --size %2x1.").arg(size).arg(error.size.width);
    case Error::Kind::EmptyHead:
        return Cli::tr("Choose with --size %1x%2 or --size %3.")
            .arg(error.size.width)
            .arg(error.size.height - 1)
            .arg(size);
    case Error::Kind::WhichIsOn:
        return error.otherText.isEmpty()
                   ? Cli::tr("Name the symbol that is on with --on, such as --on %1.")
                         .arg(error.text)
                   : Cli::tr("Choose with --on '%1' or --on '%2'.")
                         .arg(error.text, error.otherText);
    case Error::Kind::HowManyStates:
        return Cli::tr(
            "Give their number with --states, or use --states 2 if such digits are only labels.");
    case Error::Kind::HasOwnRules:
        return Cli::tr("Leave the rule options out, or convert it to text first.");
    default:
        return {};
    }
}

Failure failureOf(const Error &error, const QString &path)
{
    const QString cause = describe(error) + u' ' + adviceOn(error);
    return {Cli::tr("%1: %2").arg(path == "-" ? Cli::tr("standard input") : path, cause.trimmed())};
}

template <typename T>
T valueOf(Result<T> result, const QString &path)
{
    if (!result)
        throw failureOf(result.error(), path);
    return result.take();
}

/// Opens the file, or standard input for "-", and gives what `read` makes of it.
template <typename Read>
auto readFrom(const QString &path, Read read)
{
    QFile file;
    std::optional<Error> error;
    if (path != "-")
        error = openToRead(file, path);
    else if (!file.open(stdin, QIODevice::ReadOnly))
        error = Error{.kind = Error::Kind::CannotRead, .text = file.errorString()};
    return valueOf(error ? *error : read(file), path);
}

Game load(const QString &path, const ReadOptions &options)
{
    return readFrom(path, [&](QFile &file) { return readGame(file, options); }).game;
}

ReadOptions readOptions(const Arguments &arguments, int longestSide)
{
    ReadOptions options{
        .on = arguments.text("on"), .rules = chosenRules(arguments), .longestSide = longestSide};
    if (arguments.has("size"))
        options.size = rulesOfSize(arguments, "size", longestSide).size;
    if (arguments.has("on") && !parse::symbolNamed(options.on))
        arguments.reject("on", Cli::tr("a symbol that stands for a light, such as O or X"));
    return options;
}

/// Gives puzzles the goal that --target names. Its file is read once.
class Target
{
public:
    Target(const Arguments &arguments, int longestSide)
        : m_name(arguments.text("target"))
        , m_on(arguments.text("on"))
        , m_longestSide(longestSide)
    {
    }

    Puzzle appliedTo(Puzzle puzzle)
    {
        const Rules &rules = puzzle.rules;
        if (m_name == "off")
            puzzle.final = rules.darkBoard();
        else if (m_name == "on")
            puzzle.final = rules.litBoard();
        else if (!m_name.isEmpty())
            puzzle.final = boardUnder(rules);
        return puzzle;
    }

private:
    Board boardUnder(const Rules &rules)
    {
        if (!m_bytes)
            m_bytes = readFrom(m_name, [](QFile &file) { return readAll(file); });
        ReadOptions options{.size = rules.size,
                            .on = m_on,
                            .rules = {.states = rules.states},
                            .longestSide = m_longestSide};
        Result<LoadedGame> loaded = readGame(*m_bytes, options);
        if (!loaded && loaded.error().kind == Error::Kind::CannotBeOn) {
            options.on.clear(); // It was meant for the board alone.
            loaded = readGame(*m_bytes, options);
        }
        const Game goal = valueOf(std::move(loaded), m_name).game;
        // Only a goal that is written without holes may have dark lights in their place.
        const std::set<Cell> &holes = goal.rules().holes;
        if (holes != rules.holes
            && (!holes.empty() || rules.adopted(goal.lights()) != goal.lights()))
            throw Failure{Cli::tr("%1: Its holes are not those of the board.").arg(m_name)};
        return goal.lights();
    }

    QString m_name;
    QString m_on;
    int m_longestSide;
    std::optional<QByteArray> m_bytes;
};

} // namespace

QList<QCommandLineOption> readingOptions()
{
    return QList<QCommandLineOption>{
               {"size", Cli::tr("The board's size, width first, where the input leaves it open."),
                "WxH"},
               {"on", Cli::tr("The symbol that is on, where the input leaves it open."),
                Cli::tr("SYMBOL")}}
           + ruleOptions();
}

QCommandLineOption targetOption()
{
    return {"target",
            Cli::tr("The goal: off, on, or a file with a board. By default it is the goal of a "
                    "saved game or a preset, or else off."),
            Cli::tr("GOAL")};
}

Game inputGame(const Arguments &arguments, int longestSide)
{
    return load(arguments.file(), readOptions(arguments, longestSide));
}

void forInputPuzzles(const Arguments &arguments, int longestSide, bool each,
                     const std::function<void(const Puzzle &)> &use)
{
    const QString path = arguments.file();
    if (arguments.text("target") == "-" && path == "-")
        throw Failure{Cli::tr("The board and --target cannot both come from standard input.")};
    Target target(arguments, longestSide);
    if (!each) {
        const Puzzle puzzle = target.appliedTo(inputGame(arguments, longestSide).remainingPuzzle());
        use(puzzle);
        return;
    }

    const ReadOptions options = readOptions(arguments, longestSide);
    const QByteArray bytes = readFrom(path, [](QFile &file) { return readAll(file); });
    for (const bool checked : {false, true}) {
        const auto error = readEachGame(bytes, options, [&](const LoadedGame &loaded) {
            const Puzzle puzzle = target.appliedTo(loaded.game.remainingPuzzle());
            if (checked)
                use(puzzle);
            return !wasInterrupted();
        });
        if (error)
            throw failureOf(*error, path);
    }
}

Puzzle towardTarget(Puzzle puzzle, const Arguments &arguments, int longestSide)
{
    return Target(arguments, longestSide).appliedTo(std::move(puzzle));
}

} // namespace lightsout::cli
