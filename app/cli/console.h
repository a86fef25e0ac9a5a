#pragma once

#include "core/formats/board_text.h"
#include "core/search/search.h"
#include "core/solve/exact_solver.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonObject>
#include <QString>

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

/// Whether the --output is the input, which is "-" for standard input.
bool isSameFile(const QString &output, const QString &input);
Failure inputReplaced(const QString &output);

/// Writes as writeOutput() does a binary PBM picture, which is never held whole.
void writePicture(const Board &board, const QString &path);

void printLine(const QString &text);
void printBoard(const Board &board, const Design &design, Values values = Values::Lights);
/// One string a row. Named lights and buttons are one row each.
QJsonArray rowsToJson(const Board &board, const Design &design, Values values = Values::Lights);
/// The names of the lights and the buttons, where they have any.
QJsonObject nameFields(const Design &design);
QByteArray jsonLine(const QJsonObject &object);
void printJson(const QJsonObject &object);
/// The sentence that comes before a board of presses.
QString howToPress(const Rules &rules);
/// What solve and info both say about the rules: the size, the states, any names and any nullity.
QJsonObject commonFields(const Design &design, const ExactSolver &solver);

/// One line on standard error, after the program's name.
void printMessage(const QString &text);

/// While it lives, Ctrl+C ends the work instead of the program, and a terminal shows that the work
/// goes on.
class LongWork
{
public:
    explicit LongWork(QString activity);
    ~LongWork();
    Q_DISABLE_COPY_MOVE(LongWork)

    /// For the work to ask often.
    StopCheck stopCheck();
    /// Lets a search add how far it has come.
    SearchWatcher watcher();

private:
    void show(const QString &line);

    QString m_activity;
    std::optional<double> m_done;
    QElapsedTimer m_clock;
    qint64 m_shownSeconds = 0;
    qsizetype m_shownLength = 0;
    void (*m_earlierHandler)(int);
};

/// Whether Ctrl+C has ended any such work.
bool wasInterrupted();

} // namespace lightsout::cli
