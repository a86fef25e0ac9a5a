#include "app/cli/console.h"

#include "app/cli/terminal.h"
#include "core/board/naming.h"
#include "core/formats/board_text.h"
#include "core/formats/json_fields.h"
#include "core/formats/pbm.h"
#include "core/storage/safe_write.h"
#include "core/text/wording.h"

#include <QFile>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

#include <atomic>
#include <csignal>
#include <cstdio>

namespace lightsout::cli {

namespace {

void check(const std::optional<Error> &error, const QString &place)
{
    if (error)
        throw Failure{Cli::tr("%1: %2").arg(place, describe(*error))};
}

std::optional<Error> writeToStandardOutput(QByteArrayView bytes)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return writeError(output);
    return writeAll(output, bytes);
}

std::atomic<bool> interrupted = false;

void noteInterruption(int)
{
    interrupted = true;
    // Windows forgets a handler once it has run.
    std::signal(SIGINT, noteInterruption);
}

} // namespace

void writeOutput(const QByteArray &bytes, const QString &path)
{
    const bool toFile = !path.isEmpty() && path != "-";
    check(toFile ? writeFile(path, bytes) : writeToStandardOutput(bytes),
          toFile ? path : Cli::tr("standard output"));
}

bool isSameFile(const QString &output, const QString &input)
{
    return QFileInfo(output).isFile()
           && QFileInfo(output) == QFileInfo(input == "-" ? "/dev/stdin" : input);
}

Failure inputReplaced(const QString &output)
{
    return {
        Cli::tr(
            "%1: That file holds the puzzle, and would be lost. Give the --output another name.")
            .arg(output)};
}

void writePicture(const Board &board, const QString &path)
{
    if (path.isEmpty() || path == "-") {
        streamPbm(board, [](QByteArrayView piece) {
            check(writeToStandardOutput(piece), Cli::tr("standard output"));
            return true;
        });
    } else {
        check(writeFile(path, [&](const ByteSink &write) { streamPbm(board, write); }), path);
    }
}

void printLine(const QString &text)
{
    writeOutput(text.toUtf8() + '\n');
}

void printBoard(const Board &board, const Design &design, Values values)
{
    writeOutput(shapedText(board, design, values));
}

QJsonArray rowsToJson(const Board &board, const Design &design, Values values)
{
    QByteArray text = shapedText(board, design, values);
    if (design.appearance.hasNames())
        text.replace("\n", "").replace("#", "");
    return QJsonArray::fromStringList(QString::fromLatin1(text).split(u'\n', Qt::SkipEmptyParts));
}

QJsonObject nameFields(const Design &design)
{
    if (!design.appearance.hasNames())
        return {};
    return {
        {"lights", QJsonArray::fromStringList(namesOf(design.rules.lights(), design))},
        {"buttons", QJsonArray::fromStringList(namesOf(design.rules.possibleButtons(), design))}};
}

QByteArray jsonLine(const QJsonObject &object)
{
    return QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n';
}

void printJson(const QJsonObject &object)
{
    writeOutput(jsonLine(object));
}

QString howToPress(const Rules &rules)
{
    return rules.states == 2
               ? Cli::tr("Press each button marked 1, in any order:")
               : Cli::tr("Press each button as often as its digit says, in any order:");
}

QJsonObject commonFields(const Design &design, const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    QJsonObject object = nameFields(design);
    const Size size = !design.appearance.hasNames() ? rules.size : Size{int(rules.lightCount()), 1};
    object["width"] = size.width;
    object["height"] = size.height;
    object["states"] = rules.states;
    insertIf(object, rules.bothWays, "ways", waysKeys.back());
    insertIf(object, rules.endsStop, "ends", endsKeys.back());
    if (rules.hasPrimeStates() && !rules.dependsOnValues())
        object["nullity"] = solver.nullity();
    return object;
}

void printMessage(const QString &text)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << text << '\n';
}

LongWork::LongWork(QString activity)
    : m_activity(std::move(activity))
    , m_earlierHandler(std::signal(SIGINT, noteInterruption))
{
    m_clock.start();
}

LongWork::~LongWork()
{
    std::signal(SIGINT, m_earlierHandler);
    if (m_shownLength > 0)
        show({});
}

StopCheck LongWork::stopCheck()
{
    return [this] {
        static const bool onTerminal = isStandardErrorATerminal();
        if (const qint64 seconds = m_clock.elapsed() / 1000;
            onTerminal && seconds > m_shownSeconds) {
            m_shownSeconds = seconds;
            const QString time =
                m_done ? Cli::tr("%L1 s, about %L2% done").arg(seconds).arg(int(100 * *m_done))
                       : Cli::tr("%L1 s").arg(seconds);
            show(Cli::tr("%1 %2. Ctrl+C gives the best so far.").arg(m_activity, time));
        }
        return wasInterrupted();
    };
}

SearchWatcher LongWork::watcher()
{
    return [this](double done, const auto &) { m_done = done; };
}

void LongWork::show(const QString &line)
{
    QTextStream(stderr) << '\r' << line.leftJustified(m_shownLength) << '\r';
    m_shownLength = line.size();
}

bool wasInterrupted()
{
    return interrupted;
}

} // namespace lightsout::cli
