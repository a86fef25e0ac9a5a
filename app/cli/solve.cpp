#include "app/cli/answer_text.h"
#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/base/byte_io.h"
#include "core/board/naming.h"
#include "core/formats/formats.h"
#include "core/formats/json_fields.h"
#include "core/picture/picture_file.h"
#include "core/solve/plan.h"
#include "core/solve/repair.h"
#include "core/text/wording.h"

#include <QDir>

namespace lightsout::cli {

namespace {

QString whyNotProven(bool stopped, const Rules &rules)
{
    if (wasInterrupted())
        return Cli::tr("The search was interrupted. This is the best so far.");
    if (!stopped && rules.isOrdered())
        return Cli::tr("This board is too large for an order to be proven shortest.");
    return stopped ? Cli::tr("The time ran out. A longer --time-limit may find a shorter solution, "
                             "or prove this one.")
                   : Cli::tr("This board has too many solutions for one to be proven shortest.");
}

/// A board of counts holds neither a back turn, nor an order that changes what presses do.
bool needsSteps(const Rules &rules)
{
    return rules.bothWays || rules.dependsOnValues();
}

void addPlan(QJsonObject &object, const Answer &plan, const Design &design)
{
    QJsonArray steps;
    for (const auto [button, times] : plan.steps())
        steps << QJsonObject{{"button", nameOf(button, design)}, {"times", times}};
    object["steps"] = steps;
    QJsonArray sequence;
    for (const Press press : plan.sequence())
        sequence << nameOf(press.button, design);
    insertIf(object, !design.rules.bothWays, "sequence", sequence);
}

Board boardAfter(const Answer &plan, const Puzzle &puzzle)
{
    Board lights = puzzle.initial;
    for (const auto [button, times] : plan.steps())
        puzzle.rules.press(lights, button, times);
    return lights;
}

/// Solves one puzzle after another, and prints the answers.
class Solving
{
public:
    explicit Solving(const Arguments &arguments)
        : m_json(arguments.has("json"))
        , m_each(arguments.has("each"))
        , m_any(arguments.has("any"))
        , m_timeLimit(arguments.seconds("time-limit"))
        , m_output(arguments.text("output"))
        , m_format(formatNamed(m_output.endsWith(".pbm", Qt::CaseInsensitive) ? "pbm" : "text"))
    {
        if (m_format.isBinary() && m_each)
            throw Failure{
                Cli::tr("A PBM file holds one board, so it cannot be the --output of --each.")};
        checkOutput(arguments);
    }

    void solve(const Puzzle &puzzle, const QString &summary,
               const std::optional<InputPicture> &picture)
    {
        const QString suffix = QFileInfo(m_output).suffix().toLower();
        const bool marksPicture =
            picture
            && QStringList{"png", "jpg", "jpeg", "bmp", "webp", "gif", "tif", "tiff", "svg", "pdf"}
                   .contains(suffix);
        if (const auto error = marksPicture ? checkPictureSuffix(suffix) : std::nullopt)
            throw Failure{Cli::tr("%1: %2").arg(m_output, describe(*error))};
        if (const auto refusal = refusalOf(m_format, puzzle))
            throw Failure{m_output.isEmpty()
                              ? Cli::tr("%1 Use --output FILE.pbm.").arg(describe(*refusal))
                              : Cli::tr("%1: %2").arg(m_output, describe(*refusal))};
        if (!m_solver || m_solver->rules() != puzzle.rules)
            m_solver.emplace(puzzle.rules);

        const Outcome outcome = outcomeOf(puzzle);
        const Answer &answer = outcome.answer;
        std::optional<Outcome> other;
        if (picture && picture->leavesGoalOpen())
            other = outcomeOf(forOtherColour(puzzle));
        m_allSolvable = m_allSolvable && answer.solvable;

        if (marksPicture && other && (answer.solvable || other->answer.solvable))
            writeMarkedPicture(picture->withAnswers(answer, other->answer));
        else if (marksPicture && answer.solvable)
            writeMarkedPicture(picture->withAnswer(answer));
        else if (m_format.isBinary() && answer.solvable)
            writePicture(answer.presses, m_output);
        else if (!m_output.isEmpty() && answer.solvable)
            m_written +=
                (m_written.isEmpty() ? "" : "\n")
                + (needsSteps(puzzle.rules) ? stepLines(answer, puzzle)
                                            : writePresses(answer.presses, puzzle, m_format));
        else if (!m_output.isEmpty() && m_each)
            m_written += (m_written.isEmpty() ? "" : "\n") + QByteArray("# no solution\n");
        if (m_json) {
            QJsonObject object = toJson(outcome, picture.has_value());
            if (picture)
                object["picture"] = picture->toJson();
            if (other)
                object["other_colour"] = toJson(*other, true);
            m_printed += jsonLine(object);
        } else {
            m_printed += (m_solved > 0 ? "\n" : "") + asLine(summary);
            m_printed += other ? bothColoursText(*picture, outcome, *other, marksPicture)
                               : outcomeText(outcome, m_output.isEmpty());
        }
        ++m_solved;
        // Nothing is reported as done before the file is written.
        if (m_output.isEmpty())
            writeOutput(std::exchange(m_printed, {}));
    }

    ExitCode finish() const
    {
        if (!m_written.isEmpty())
            writeOutput(m_written, m_output);
        if (m_output == "-" && !m_json)
            printMessage(QString::fromUtf8(m_printed).trimmed());
        else
            writeOutput(m_printed);
        return m_allSolvable ? Done : NoSolution;
    }

private:
    /// Refuses an --output that would fail or do harm, before the search and not after it.
    void checkOutput(const Arguments &arguments) const
    {
        const QFileInfo output(m_output);
        if (!output.dir().exists())
            throw Failure{Cli::tr("%1: Its folder does not exist.").arg(m_output)};
        if (output.isDir())
            throw Failure{Cli::tr("%1: %2").arg(m_output, describe(isFolder()))};
        if (isSameFile(m_output, arguments.file())
            || isSameFile(m_output, arguments.text("target")))
            throw inputReplaced(m_output);
        if (output.exists() && output.suffix().startsWith("lightsout", Qt::CaseInsensitive))
            throw Failure{Cli::tr("%1: The presses would replace that saved game or pack. Give the "
                                  "--output another name.")
                              .arg(m_output)};
    }

    /// Where only some lights can be pressed, the colour that is lit changes along with the goal.
    static Puzzle forOtherColour(Puzzle puzzle)
    {
        if (puzzle.rules.order != PressOrder::Any)
            puzzle.initial += puzzle.rules.litBoard();
        else
            puzzle.goal = puzzle.goal.board() + puzzle.rules.litBoard();
        return puzzle;
    }

    Outcome outcomeOf(const Puzzle &puzzle) const
    {
        Outcome outcome{puzzle, anyPlan(*m_solver, puzzle)};
        Answer &answer = outcome.answer;
        if (answer.undecided || (answer.solvable && !m_any)) {
            const StopCheck outOfTime = stopAfter(m_timeLimit);
            answer = shortened(puzzle, std::move(answer));
            if (answer.solvable && !answer.minimal && !m_json)
                printMessage(whyNotProven(outOfTime(), puzzle.rules));
        }
        // Ordered presses get no repair, since the repaired board might still have no order.
        if (!answer.solvable && !puzzle.rules.isOrdered()) {
            LongWork work(Cli::tr("Looking for the smallest repair:"));
            outcome.repair = findRepair(*m_solver, puzzle, work.stopCheck());
        }
        return outcome;
    }

    void writeMarkedPicture(const QImage &image) const
    {
        const Result<QByteArray> bytes = encodePicture(image, QFileInfo(m_output).suffix());
        if (!bytes)
            throw Failure{Cli::tr("%1: %2").arg(m_output, describe(bytes.error()))};
        writeOutput(*bytes, m_output);
    }

    Answer shortened(const Puzzle &puzzle, Answer answer) const
    {
        LongWork work(Cli::tr("Looking for the shortest solution:"));
        return shortestPlan(*m_solver, puzzle, std::move(answer),
                            stopAfter(m_timeLimit, work.stopCheck()), work.watcher());
    }

    QJsonObject toJson(const Outcome &outcome, bool isOfPicture) const
    {
        const auto &[puzzle, answer, repair] = outcome;
        const Rules &rules = outcome.puzzle.rules;
        QJsonObject object = commonFields(puzzle, *m_solver);
        const auto addBoard = [&](const char *key, const Board &board,
                                  Values values = Values::Lights) {
            if (m_output.isEmpty() || isOfPicture)
                object[key] = rowsToJson(board, outcome.puzzle, values);
        };
        addBoard("board", puzzle.initial);
        object["solvable"] = answer.undecided ? QJsonValue() : answer.solvable;
        if (!rules.dependsOnValues())
            object["solutions"] = QString::fromStdString(answer.solutions.digits());
        if (answer.solvable) {
            const bool fitsDigits =
                !rules.dependsOnValues() || answer.presses.total() == answer.length();
            if (!rules.bothWays && fitsDigits)
                addBoard("presses", answer.presses, Values::Presses);
            object["count"] = qint64(answer.length());
            object["minimal"] = answer.minimal;
        }
        if (!answer.witness.isDark())
            addBoard("witness", answer.witness);
        if (repair) {
            addBoard("repair", repair->change);
            object["repair_minimal"] = repair->minimal;
        }
        if (rules.lightCount() > maxCells)
            return object;
        if (answer.solvable) {
            addPlan(object, answer, outcome.puzzle);
            addBoard("goal", boardAfter(answer, outcome.puzzle));
        } else if (puzzle.goal.isOneBoard() && rules.uncounted.empty()) {
            addBoard("goal", puzzle.goal.board());
        }
        return object;
    }

    QByteArray bothColoursText(const InputPicture &picture, const Outcome &first,
                               const Outcome &second, bool marksPicture) const
    {
        const QString label = first.puzzle.goal.isDark() ? Cli::tr("If the goal is all %1:")
                                                         : Cli::tr("If %1 is off:");
        QByteArray text =
            asLine(Cli::tr(
                "A picture does not show which colour wins, so there is an answer for each."))
            + '\n' + asLine(label.arg(picture.colourOf(0))) + outcomeText(first, true) + '\n'
            + asLine(label.arg(picture.colourOf(1))) + outcomeText(second, true);
        if (marksPicture && (first.answer.solvable || second.answer.solvable))
            text +=
                '\n'
                + asLine(Cli::tr(
                    "The marked picture has the first on the left, and the second on the right."));
        else if (!m_output.isEmpty() && first.answer.solvable)
            text += '\n'
                    + asLine(Cli::tr(
                        "The file has the presses of the first. --order chooses the colour."));
        else if (!m_output.isEmpty())
            text += '\n' + asLine(Cli::tr("Impossible, so there are no presses to write."));
        return text;
    }

    bool m_json;
    bool m_each;
    bool m_any;
    std::chrono::duration<double> m_timeLimit;
    QString m_output;
    const Format &m_format;

    std::optional<ExactSolver> m_solver;
    qint64 m_solved = 0;
    bool m_allSolvable = true;
    QByteArray m_written;
    QByteArray m_printed;
};

ExitCode solve(const Arguments &arguments)
{
    Solving solving(arguments);
    if (arguments.has("all-on")) {
        arguments.refuseFiles();
        const Design design = designOfSize(arguments, "all-on", longestSideOnCommandLine);
        const Puzzle puzzle =
            towardTarget(chosenRules(arguments).puzzleUnder(design, design.rules.litBoard()),
                         arguments, longestSideOnCommandLine);
        solving.solve(puzzle, readText(puzzle), {});
    } else {
        forInputPuzzles(arguments, longestSideOnCommandLine, arguments.has("each"),
                        std::bind_front(&Solving::solve, &solving));
    }
    return solving.finish();
}

} // namespace

Command solveCommand()
{
    const QString limit = QString::number(defaultSearchTime.count());
    const QList<QCommandLineOption> options{
        targetOption(),
        {"all-on", Cli::tr("Solve the board of this size with every light on, instead of a file."),
         "WxH"},
        {"any", Cli::tr("Skip the search for the shortest.")},
        {"time-limit",
         Cli::tr("After this long, give the best solution so far. %1 by default.").arg(limit),
         Cli::tr("SECONDS"), limit},
        {"each",
         Cli::tr("The input holds many boards: one a line, or blocks between blank lines.")},
        {"output",
         Cli::tr("Write the presses to this file: as binary PBM for .pbm, marked on the input "
                 "picture for .png or .jpg, and as text otherwise."),
         Cli::tr("FILE")},
        jsonOption()};
    return {"solve", Cli::tr("[FILE] [options]"),
            Cli::tr("Find the shortest solution, or prove that there is none."),
            options + readingOptions(), solve};
}

} // namespace lightsout::cli
