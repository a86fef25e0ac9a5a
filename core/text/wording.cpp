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

/// A number that chooses the same plural form, and fits in an int.
int pluralFormOf(const Count &count)
{
    return int(std::min<std::int64_t>(count.capped(), 1'000'000));
}

} // namespace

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

QString lossesText(const Losses &losses)
{
    QStringList lost;
    if (losses.rules)
        lost << Wording::tr("the rules");
    if (losses.final)
        lost << Wording::tr("the Final board");
    if (losses.moves)
        lost << Wording::tr("the moves");
    return lost.isEmpty()
               ? QString()
               : Wording::tr("This format leaves out %1.").arg(QLocale().createSeparatedList(lost));
}

} // namespace lightsout
