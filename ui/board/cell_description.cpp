#include "ui/board/cell_description.h"

#include "core/text/wording.h"

#include <QCoreApplication>
#include <QLocale>

namespace lightsout {
namespace {

struct CellWords
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::CellWords)
};

QString stateText(int value, int states)
{
    if (value == 0)
        return CellWords::tr("off", "a light");
    return states == 2 ? CellWords::tr("on", "a light") : CellWords::tr("state %L1").arg(value);
}

QStringList markTexts(const BoardMarks &marks, Cell cell, int states)
{
    QStringList texts;
    if (marks.hint == cell)
        texts << CellWords::tr("hint");
    if (marks.row == cell.row)
        texts << CellWords::tr("in the hinted row");
    if (const int presses = markAt(marks.presses, cell))
        texts << CellWords::tr("marked for %1").arg(pressesText(presses));
    if (const int goal = markAt(marks.goal, cell))
        texts << CellWords::tr("goal: %1").arg(stateText(goal, states));
    if (markAt(marks.pencil, cell))
        texts << CellWords::tr("pencil mark");
    if (markAt(marks.flagged, cell))
        texts << CellWords::tr("diamond");
    if (markAt(marks.framed, cell))
        texts << CellWords::tr("framed");
    if (markAt(marks.dashed, cell))
        texts << CellWords::tr("dashed frame");
    if (marks.counts.contains(cell))
        texts << "×" + QLocale().toString(marks.counts.at(cell));
    return texts;
}

} // namespace

QString describeCell(const BoardScene &scene, Cell cell)
{
    const int states = scene.rules.states;
    const QStringList parts = scene.rules.isButton(cell)
                                  ? QStringList{stateText(scene.lights.at(cell), states)}
                                        + markTexts(scene.marks, cell, states)
                                  : QStringList{CellWords::tr("hole")};
    return CellWords::tr("%1: %2").arg(cellText(cell), parts.join(", "));
}

} // namespace lightsout
