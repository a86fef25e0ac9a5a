#include "core/text/wording.h"

#include <QCoreApplication>
#include <QLocale>

#include <algorithm>

namespace lightsout {
namespace {

struct Wording
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::Wording)
};

/// A symbol from a user's file. One that would not show, or would act on a terminal, is named.
QString symbolText(const QString &symbol)
{
    const char32_t code = symbol.toUcs4().value(0);
    if (QChar::isPrint(code) && code != QChar::ReplacementCharacter)
        return Wording::tr("“%1”").arg(symbol);
    return "U+" + QString::number(code, 16).toUpper().rightJustified(4, u'0');
}

/// A number that chooses the same plural form, and fits in an int.
int pluralFormOf(const Count &count)
{
    return int(std::min<std::int64_t>(count.capped(), 1'000'000));
}

QString cause(const Error &error)
{
    using enum Error::Kind;
    switch (error.kind) {
    case CannotRead:
        return Wording::tr("It cannot be read: %1.").arg(error.text);
    case CannotWrite:
        return Wording::tr("It cannot be written: %1.").arg(error.text);
    case IsFolder:
        return Wording::tr("It is a folder, not a file.");
    case FolderNotWritable:
        return Wording::tr(
            "Its folder cannot be written to. It may be read-only, or the disk full.");
    case Locked:
        return Wording::tr("Another copy of Lights Out is keeping it locked.");
    case ParImpossible:
        return Wording::tr(
                   "No %1 puzzle has par %L2. On that board, par is at least 1 and at most %L3.")
            .arg(sizeText(error.size))
            .arg(error.found)
            .arg(error.expected);
    case ParNotFound:
        return Wording::tr("A search found no %1 puzzle of par %L2. Such puzzles are rare, if "
                           "there are any: try a lower par.")
            .arg(sizeText(error.size))
            .arg(error.found);
    case FileTooLarge:
        return Wording::tr("It is larger than the limit of %L1 MB.").arg(error.expected);
    case Empty:
        return Wording::tr("It is empty: there is no board in it.");
    case NotText:
        return Wording::tr("It is not text. A puzzle is a saved game, or rows of 0 and 1.");
    case StraySymbol:
        return Wording::tr("%1 is not a light. A board is rows of 0 and 1.")
            .arg(symbolText(error.text));
    case UnevenSpacing:
        return Wording::tr("The digits come in groups. Put a space between all the lights of a "
                           "row or between none, and start a new line for each row.");
    case RaggedRow:
        return Wording::tr("This row has %Ln light(s), but the first row has %L1.", nullptr,
                           int(error.found))
            .arg(error.expected);
    case SeveralBoards:
        return Wording::tr("After the blank line this could be more of the same board, or a "
                           "second one.");
    case StripOrSquare:
        return Wording::tr("A single row of %L1 lights could be a strip, or a %2 square.")
            .arg(error.size.cellCount())
            .arg(sizeText(error.size));
    case WrongSize:
        return Wording::tr("The board is %1, but it should be %2.")
            .arg(sizeText(error.size), sizeText(error.expectedSize));
    case TooManyCells:
        return Wording::tr("The board is larger than the limit of %L1 lights.").arg(maxCells);
    case BadJson:
        return Wording::tr("The file is damaged or cut short (%1).").arg(error.text);
    case NotSavedGame:
        return Wording::tr("It is JSON, but not a saved game of Lights Out.");
    case NewerVersion:
        return Wording::tr("It was saved by a newer Lights Out, in format version %1. This one "
                           "reads up to version %2.")
            .arg(error.found)
            .arg(error.expected);
    case MissingField:
        return Wording::tr("The file is damaged: “%1” is missing.").arg(error.text);
    case BadField:
        return Wording::tr("The file is damaged: “%1” has a value that it cannot have.")
            .arg(error.text);
    case BadRow:
        return Wording::tr("The file is damaged: row %L1 of “%2” should be %Ln digit(s), each 0 "
                           "or 1.",
                           nullptr, int(error.expected))
            .arg(error.found)
            .arg(error.text);
    case BadMove:
        return Wording::tr("The file is damaged: move %L1 is not a button on this board.")
            .arg(error.found);
    case UnsupportedRules:
        return Wording::tr("It uses rules that this version cannot play. Only the classic rules "
                           "are supported.");
    }
    Q_UNREACHABLE();
}

} // namespace

QString describe(const Error &error)
{
    if (error.column > 0) {
        return Wording::tr("At line %1, column %2: %3")
            .arg(error.line)
            .arg(error.column)
            .arg(cause(error));
    }
    if (error.line > 0)
        return Wording::tr("At line %1: %2").arg(error.line).arg(cause(error));
    return cause(error);
}

QString sizeText(Size size)
{
    return Wording::tr("%L1 × %L2").arg(size.width).arg(size.height);
}

QString cellText(Cell cell)
{
    return Wording::tr("row %L1, column %L2").arg(cell.row + 1).arg(cell.column + 1);
}

QString pressesText(qint64 count)
{
    return Wording::tr("%Ln press(es)", nullptr, int(count));
}

QString movesText(qint64 count)
{
    return Wording::tr("%Ln move(s)", nullptr, int(count));
}

QString countText(const Count &count)
{
    if (count.capped() < Count::cap)
        return QLocale().toString(qint64(count.capped()));
    const QString digits = QString::fromStdString(count.digits());
    QString exponent;
    for (const QChar digit : QString::number(digits.size() - 1))
        exponent += QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return Wording::tr("about %L1 × 10%2")
        .arg(digits.left(3).toDouble() / 100, 0, 'f', 1)
        .arg(exponent);
}

QString solutionsText(const Count &count)
{
    return Wording::tr("%1 solution(s)", nullptr, pluralFormOf(count)).arg(countText(count));
}

QString censusText(const ExactSolver &solver)
{
    const Rules &rules = solver.rules();
    const QString boards = countText(Count::power(rules.states, rules.buttons().size()));
    if (solver.nullity() == 0) {
        return Wording::tr("There are %1 boards, and every one can be solved in exactly one way.")
            .arg(boards);
    }
    const Count &ways = solver.quietPatterns().orders;
    return Wording::tr("There are %1 boards. Of those, %2 can be solved, each in %3 way(s).",
                       nullptr, pluralFormOf(ways))
        .arg(boards, countText(solver.solvableBoards()), countText(ways));
}

QString repairText(const Repair &repair)
{
    const int lights = int(repair.change.litCells().size());
    return repair.minimal
               ? Wording::tr("Changing %Ln light(s) makes it solvable, and no fewer will do.",
                             nullptr, lights)
               : Wording::tr("Changing %Ln light(s) makes it solvable. Fewer might do, but none "
                             "were found.",
                             nullptr, lights);
}

} // namespace lightsout
