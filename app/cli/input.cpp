#include "app/cli/input.h"

#include "app/cli/console.h"
#include "core/base/byte_io.h"
#include "core/board/reshape.h"
#include "core/formats/many_boards.h"
#include "core/infer/rule_learner.h"
#include "core/parse/symbols.h"
#include "core/picture/picture_file.h"
#include "core/text/wording.h"

#include <QFile>

namespace lightsout::cli {

namespace {

Failure failureOf(const Error &error, const QString &path, QString advice = {})
{
    if (error.kind == Error::Kind::HasOwnRules)
        advice = Cli::tr("Leave the rule options out, or convert it to text first.");
    const QString cause = describe(error) + u' ' + advice;
    return {Cli::tr("%1: %2").arg(path == "-" ? Cli::tr("standard input") : path, cause.trimmed())};
}

template <typename T>
T valueOf(Reading<T> reading, const QString &path)
{
    if (!reading)
        throw failureOf(reading.error(), path, reading.question().value_or(Question()).advice);
    return reading.take();
}

/// Opens the file, or standard input for "-".
void openInput(QFile &file, const QString &path)
{
    // By its descriptor: on Windows, Qt takes the end of a pipe's FILE for an error.
    constexpr int standardInput = 0;
    if (path == "-" && !file.open(standardInput, QIODevice::ReadOnly))
        throw failureOf(readError(file), path);
    if (const auto error = path == "-" ? std::nullopt : openToRead(file, path))
        throw failureOf(*error, path);
}

QByteArray inputBytes(const QString &path)
{
    QFile file;
    openInput(file, path);
    Result<QByteArray> bytes = readAll(file);
    if (!bytes)
        throw failureOf(bytes.error(), path);
    if (isPicture(*bytes))
        throw failureOf({Cli::tr("A picture can be neither the --target nor the input of --each.")},
                        path);
    return bytes.take();
}

void refusePictureOptions(const Arguments &arguments)
{
    for (const char *option : {"corners", "order"}) {
        if (arguments.has(option))
            throw Failure{Cli::tr("--%1 is for pictures, and the input is none.").arg(option)};
    }
}

ReadOptions readOptions(const Arguments &arguments, int longestSide)
{
    ReadOptions options{.on = arguments.text("on"),
                        .ignoresUnread = arguments.has("ignore-unread"),
                        .rules = chosenRules(arguments),
                        .longestSide = longestSide};
    if (arguments.has("size"))
        options.size = sizeToRead(arguments, longestSide);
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
        , m_on(arguments.offers("on") ? arguments.text("on") : QString())
        , m_ignoresUnread(arguments.offers("ignore-unread") && arguments.has("ignore-unread"))
        , m_longestSide(longestSide)
    {
    }

    Puzzle appliedTo(Puzzle puzzle)
    {
        if (!m_name.isEmpty())
            puzzle.rules.uncounted.clear();
        if (m_name == "off")
            puzzle.setGoal(Goal::Kind::Off);
        else if (m_name == "on")
            puzzle.setGoal(Goal::Kind::On);
        else if (m_name == "same")
            puzzle.setGoal(Goal::Kind::Same);
        else if (!m_name.isEmpty())
            readGoalOf(puzzle);
        return puzzle;
    }

private:
    void readGoalOf(Puzzle &puzzle)
    {
        const Rules &rules = puzzle.rules;
        const bool first = !m_bytes;
        if (first)
            m_bytes = inputBytes(m_name);
        ReadOptions options{
            .size = rules.lightSize(),
            .on = m_on,
            .ignoresUnread = m_ignoresUnread,
            .rules = {.states = rules.states, .stateNames = puzzle.appearance.stateNames},
            .longestSide = m_longestSide,
            .isGoal = true};
        Reading<LoadedGame> loaded = readGame(*m_bytes, options);
        if (!loaded && loaded.error().kind == Error::Kind::CannotBeOn) {
            options.on.clear(); // It was meant for the board alone.
            loaded = readGame(*m_bytes, options);
        }
        const auto [goal, passedOver, format] = valueOf(std::move(loaded), m_name);
        if (first && !passedOver.empty())
            printMessage(Cli::tr("%1: %2").arg(m_name, passedOverText(passedOver)));
        if (!setWrittenGoal(puzzle, goal.lights(), goal.rules()))
            throw Failure{Cli::tr("%1: Its holes are not those of the board.").arg(m_name)};
    }

    QString m_name;
    QString m_on;
    bool m_ignoresUnread;
    int m_longestSide;
    std::optional<QByteArray> m_bytes;
};

void refuseAssumedPuzzle(const Game &game, const Arguments &arguments)
{
    if (game.evidence() && !arguments.has("ignore-unread")
        && !RuleLearner(game.puzzle(), *game.evidence()).isAllKnown())
        throw Failure{Cli::tr("%1: It was saved in Solve while its rule, its goal or its board was "
                              "only assumed. Go on with it in the window, or accept the "
                              "assumptions with --ignore-unread.")
                          .arg(arguments.file())};
}

} // namespace

QList<QCommandLineOption> readingOptions()
{
    return QList<QCommandLineOption>{
               {"size", Cli::tr("The board's size, width first, where the input leaves it open."),
                "WxH"},
               {"on", Cli::tr("The symbol that is on, where the input leaves it open."),
                Cli::tr("SYMBOL")},
               {"ignore-unread",
                Cli::tr(
                    "Pass over the lines and JSON fields that are not understood, as titles are.")}}
           + pictureOptions() + ruleOptions();
}

QCommandLineOption targetOption()
{
    return {"target",
            Cli::tr("The goal: off, on, same (all in any one state), or a file with a board, where "
                    "? is any value. By "
                    "default it is the goal of a "
                    "saved game or a preset, or else off."),
            Cli::tr("GOAL")};
}

Input inputGame(const Arguments &arguments, int longestSide, SharedCatalogue catalogue)
{
    ReadOptions options = readOptions(arguments, longestSide);
    options.catalogue = std::move(catalogue);
    QFile file;
    openInput(file, arguments.file());
    if (!isPicture(file.peek(pictureSignatureBytes))) {
        refusePictureOptions(arguments);
        LoadedGame loaded = valueOf(readGame(file, options), arguments.file());
        refuseAssumedPuzzle(loaded.game, arguments);
        return {std::move(loaded), {}};
    }
    const Result<QByteArray> bytes = readAll(file);
    Result<QImage> image = bytes ? decodePicture(*bytes) : bytes.error();
    if (!image)
        throw failureOf(image.error(), arguments.file());
    InputPicture picture(image.take(), arguments, options);
    return {valueOf(withChosenRules(picture.board(), options), arguments.file()),
            std::move(picture)};
}

void forInputPuzzles(const Arguments &arguments, int longestSide, bool each, const PuzzleUser &use)
{
    const QString path = arguments.file();
    if (arguments.text("target") == "-" && path == "-")
        throw Failure{Cli::tr("The board and --target cannot both come from standard input.")};
    Target target(arguments, longestSide);
    std::vector<PassedOver> passedOver;
    const auto pass = [&](const Puzzle &puzzle, const std::optional<InputPicture> &picture) {
        const QString note = passedOverText(std::exchange(passedOver, {}));
        if (arguments.has("json") && !note.isEmpty())
            printMessage(note);
        // Only solve offers --each. It answers for both colours, so the summary names no goal.
        const bool isGoalOpen = picture && picture->leavesGoalOpen() && arguments.offers("each");
        QString summary = ((isGoalOpen ? readText(puzzle.design()) : readText(puzzle)) + u' '
                           + (picture ? picture->summary() : note))
                              .trimmed();
        if (picture)
            summary += u'\n' + QString::fromUtf8(shapedText(puzzle.initial, puzzle)).trimmed();
        use(puzzle, summary, picture);
    };

    if (!each) {
        auto [loaded, picture] = inputGame(arguments, longestSide);
        passedOver = std::move(loaded.passedOver);
        pass(target.appliedTo(loaded.game.remainingPuzzle()), picture);
        return;
    }
    const ReadOptions options = readOptions(arguments, longestSide);
    const QByteArray bytes = inputBytes(path);
    refusePictureOptions(arguments);
    for (const bool checked : {false, true}) {
        passedOver = valueOf(readEachGame(bytes, options,
                                          [&](const LoadedGame &loaded) {
                                              refuseAssumedPuzzle(loaded.game, arguments);
                                              const Puzzle puzzle =
                                                  target.appliedTo(loaded.game.remainingPuzzle());
                                              if (checked)
                                                  pass(puzzle, {});
                                              return !wasInterrupted();
                                          }),
                             path);
    }
}

Puzzle towardTarget(Puzzle puzzle, const Arguments &arguments, int longestSide)
{
    return Target(arguments, longestSide).appliedTo(std::move(puzzle));
}

} // namespace lightsout::cli
