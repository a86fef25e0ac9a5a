#include "app/cli/console.h"

#include "core/formats/board_text.h"
#include "core/formats/pbm.h"
#include "core/storage/safe_write.h"
#include "core/text/wording.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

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

} // namespace

void writeOutput(const QByteArray &bytes, const QString &path)
{
    const bool toFile = !path.isEmpty() && path != "-";
    check(toFile ? writeFile(path, bytes) : writeToStandardOutput(bytes),
          toFile ? path : Cli::tr("standard output"));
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

void printBoard(const Board &board, const Rules &rules)
{
    writeOutput(boardText(board, rules.holes));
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

QJsonObject commonFields(const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    QJsonObject object{
        {"width", rules.size.width}, {"height", rules.size.height}, {"states", rules.states}};
    if (rules.hasPrimeStates())
        object["nullity"] = solver.nullity();
    return object;
}

void printMessage(const QString &text)
{
    QTextStream(stderr) << QCoreApplication::applicationName() << ": " << text << '\n';
}

} // namespace lightsout::cli
