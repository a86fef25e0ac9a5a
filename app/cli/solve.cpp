#include "app/cli/arguments.h"
#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/cli/input.h"
#include "core/board/naming.h"
#include "core/formats/formats.h"
#include "core/formats/json_fields.h"
#include "core/solve/plan.h"
#include "core/solve/repair.h"
#include "core/text/names.h"
#include "core/text/wording.h"
#include "ui/picture/picture_file.h"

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

QByteArray asLine(const QString &text)
{
    return text.toUtf8() + '\n';
}

/// The rows of a board, or the names of the lights that are not 0. A value above 1 follows its name
/// after this sign.
QByteArray lightsText(const Board &board, const Rules &rules, const QString &sign)
{
    if (rules.names.empty())
        return shapedText(board, rules);
    QStringList values;
    for (const Cell light : board.litCells())
        values << nameOf(light, rules)
                      + (board.at(light) > 1 ? sign + QString::number(board.at(light)) : QString());
    return asLine(values.join(", "));
}

QString proofText(const Puzzle &puzzle)
{
    if (puzzle.allSame) {
        return Cli::tr(
                   "Impossible. Add up the lights, each as often as shown here. Modulo %L1 no "
                   "press changes that sum. It is 0 when all are the same, and it is not 0 now:")
            .arg(puzzle.rules.states);
    }
    if (puzzle.rules.states == 2 && !puzzle.rules.names.empty())
        return Cli::tr("Impossible. Every press changes an even number of these lights, and an odd "
                       "number of them are wrong:");
    return puzzle.rules.states == 2
               ? Cli::tr("Impossible. Every press changes an even number of the lights marked 1, "
                         "and an odd number of them are wrong:")
               : Cli::tr("Impossible. Add up the lights, each as often as shown here. Modulo %L1 "
                         "no press changes that sum, and it is not the goal's:")
                     .arg(puzzle.rules.states);
}

QByteArray planText(const Puzzle &puzzle, const Answer &plan, bool withPresses)
{
    const Rules &rules = puzzle.rules;
    if (plan.presses.isDark())
        return asLine(Cli::tr("Already solved: there is nothing to press."));
    const QString length = pressesText(plan.length());
    if (rules.isOrdered()) {
        // The order is printed in any case, since a file of presses does not hold it.
        return asLine((plan.minimal ? Cli::tr("Solvable in %1, proven shortest.")
                                    : Cli::tr("Solvable in %1, not proven shortest."))
                          .arg(length))
               + asLine(instructionsText(plan, rules));
    }
    QByteArray text = asLine((plan.minimal ? Cli::tr("Solvable in %1, proven shortest (%2).")
                                           : Cli::tr("Solvable in %1, not proven shortest (%2)."))
                                 .arg(length, solutionsText(plan.solutions)));
    if (withPresses)
        text += rules.names.empty() ? asLine(howToPress(rules)) + shapedText(plan.presses, rules)
                                    : asLine(instructionsText(plan, rules));
    if (puzzle.allSame) {
        const int state = *puzzle.commonState(rules.afterPresses(puzzle.initial, plan.presses));
        text += asLine(Cli::tr("They all end as: %1.").arg(stateText(state, rules)));
    }
    return text;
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
        , m_replacesInput(QFileInfo::exists(m_output)
                          && QFileInfo(m_output) == QFileInfo(arguments.file()))
        , m_format(formatNamed(m_output.endsWith(".pbm", Qt::CaseInsensitive) ? "pbm" : "text"))
    {
        if (m_format.isBinary() && m_each)
            throw Failure{
                Cli::tr("A PBM file holds one board, so it cannot be the --output of --each.")};
        // Before the search, and not after it.
        if (!QFileInfo(m_output).dir().exists())
            throw Failure{Cli::tr("%1: Its folder does not exist.").arg(m_output)};
    }

    void solve(const Puzzle &puzzle, const QString &summary,
               const std::optional<InputPicture> &picture)
    {
        const QString suffix = QFileInfo(m_output).suffix().toLower();
        const bool marksPicture =
            picture && QStringList{"png", "jpg", "jpeg", "bmp", "webp", "gif"}.contains(suffix);
        if (picture && m_replacesInput)
            throw Failure{Cli::tr("%1: That is the picture itself. Give the --output another name.")
                              .arg(m_output)};
        if (const auto refusal = refusalOf(m_format, puzzle.rules))
            throw Failure{m_output.isEmpty()
                              ? Cli::tr("%1 Use --output FILE.pbm.").arg(describe(*refusal))
                              : Cli::tr("%1: %2").arg(m_output, describe(*refusal))};
        if (!m_solver || m_solver->rules() != puzzle.rules)
            m_solver.emplace(puzzle.rules);

        Answer answer = anyPlan(*m_solver, puzzle);
        if (answer.undecided || (answer.solvable && !m_any)) {
            const StopCheck outOfTime = stopAfter(m_timeLimit);
            answer = shortened(puzzle, std::move(answer));
            if (answer.solvable && !answer.minimal && !m_json)
                printMessage(whyNotProven(outOfTime(), puzzle.rules));
        }
        // A repair would not promise that there is an order.
        std::optional<Repair> repair;
        if (!answer.solvable && !puzzle.rules.isOrdered()) {
            LongWork work(Cli::tr("Looking for the smallest repair:"));
            repair = findRepair(*m_solver, puzzle, work.stopCheck());
        }
        m_allSolvable = m_allSolvable && answer.solvable;

        if (marksPicture && answer.solvable)
            writeMarkedPicture(picture->withAnswer(answer), suffix);
        else if (m_format.isBinary() && answer.solvable)
            writePicture(answer.presses, m_output);
        else if (!m_output.isEmpty() && answer.solvable)
            m_written += (m_written.isEmpty() ? "" : "\n")
                         + writePresses(answer.presses, puzzle.rules, m_format);
        else if (!m_output.isEmpty() && m_each)
            m_written += (m_written.isEmpty() ? "" : "\n") + QByteArray("# no solution\n");
        m_printed += m_json ? jsonLine(toJson(puzzle, answer, repair, picture))
                            : (m_solved > 0 ? "\n" : "") + summary.toUtf8() + '\n'
                                  + toText(puzzle, answer, repair);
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
    void writeMarkedPicture(const QImage &image, const QString &suffix) const
    {
        const Result<QByteArray> bytes = encodePicture(image, suffix);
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

    QJsonObject toJson(const Puzzle &puzzle, const Answer &answer,
                       const std::optional<Repair> &repair,
                       const std::optional<InputPicture> &picture) const
    {
        const Rules &rules = puzzle.rules;
        QJsonObject object = commonFields(*m_solver);
        if (picture)
            object["picture"] = picture->toJson();
        const auto addBoard = [&](const char *key, const Board &board,
                                  Values values = Values::Lights) {
            if (m_output.isEmpty() || picture)
                object[key] = rowsToJson(board, rules, values);
        };
        addBoard("board", puzzle.initial);
        object["solvable"] = answer.undecided ? QJsonValue() : answer.solvable;
        object["solutions"] = QString::fromStdString(answer.solutions.digits());
        if (answer.solvable) {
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
        if (answer.solvable)
            object["sequence"] = QJsonArray::fromStringList(namesOf(answer.sequence(), rules));
        if (answer.solvable || !puzzle.allSame)
            addBoard("goal", puzzle.allSame ? rules.afterPresses(puzzle.initial, answer.presses)
                                            : puzzle.final);
        return object;
    }

    QByteArray toText(const Puzzle &puzzle, const Answer &answer,
                      const std::optional<Repair> &repair) const
    {
        if (answer.solvable)
            return planText(puzzle, answer, m_output.isEmpty());
        if (answer.undecided)
            return asLine(noOrderText(answer) + u' '
                          + Cli::tr("A longer --time-limit may settle it."));
        if (!m_output.isEmpty())
            return asLine(Cli::tr("Impossible, so there are no presses to write."));
        if (answer.witness.isDark())
            return asLine(Cli::tr("Impossible.") + u' ' + noOrderText(answer));
        QByteArray text =
            asLine(proofText(puzzle)) + lightsText(answer.witness, puzzle.rules, " ×");
        if (repair)
            text += asLine(repairText(*repair) + u' '
                           + (puzzle.rules.names.empty() ? Cli::tr("Add this to the board:")
                                                         : Cli::tr("Change these:")))
                    + lightsText(repair->change, puzzle.rules, " +");
        return text;
    }

    bool m_json;
    bool m_each;
    bool m_any;
    std::chrono::duration<double> m_timeLimit;
    QString m_output;
    bool m_replacesInput;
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
        const Rules rules = rulesOfSize(arguments, "all-on", longestSideOnCommandLine);
        const Puzzle puzzle =
            towardTarget(chosenRules(arguments).puzzleUnder(rules, rules.litBoard()), arguments,
                         longestSideOnCommandLine);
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
