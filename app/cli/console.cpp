#include "app/cli/console.h"

#include "core/io/board_text.h"
#include "core/io/files.h"
#include "core/text/wording.h"

#include <QFile>
#include <QJsonDocument>
#include <QTextStream>

#include <cstdio>

namespace lightsout::cli {
namespace {

std::optional<Error> writeToStandardOutput(const QByteArray &bytes)
{
    QFile output;
    if (!output.open(stdout, QIODevice::WriteOnly | QIODevice::Unbuffered))
        return Error{.kind = Error::Kind::CannotWrite, .text = output.errorString()};
    return writeAll(output, bytes);
}

} // namespace

void writeOutput(const QByteArray &bytes, const QString &path)
{
    const bool toFile = !path.isEmpty() && path != "-";
    if (const auto error = toFile ? writeFile(path, bytes) : writeToStandardOutput(bytes)) {
        throw Failure{
            Cli::tr("%1: %2").arg(toFile ? path : Cli::tr("standard output"), describe(*error))};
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
