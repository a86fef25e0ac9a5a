#pragma once

#include "core/solve/exact_solver.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace lightsout::cli {

enum ExitCode {
    Done = 0,
    NoSolution = 1,
    BadInput = 2,
};

/// Thrown to end the program with BadInput and this message.
struct Failure
{
    QString message;
};

/// The translation context of the whole command line.
struct Cli
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::cli::Cli)
};

/// Writes to the file, or to standard output if the path is empty or "-".
void writeOutput(const QByteArray &bytes, const QString &path = {});

/// The same for a binary PBM picture, which is never held whole.
void writePicture(const Board &board, const QString &path);

void printLine(const QString &text);
void printBoard(const Board &board, const Rules &rules);
QByteArray jsonLine(const QJsonObject &object);
void printJson(const QJsonObject &object);
/// The sentence that comes before a board of presses.
QString howToPress(const Rules &rules);
/// What solve and info both say about the rules: the size, the states and any nullity.
QJsonObject commonFields(const ExactSolver &solver);

/// One line on standard error, after the program's name.
void printMessage(const QString &text);

} // namespace lightsout::cli
