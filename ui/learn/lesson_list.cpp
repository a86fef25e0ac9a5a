#include "ui/learn/lesson_list.h"

#include "core/game/generator.h"
#include "ui/learn/chase_lesson.h"
#include "ui/learn/elimination_lesson.h"
#include "ui/learn/impossible_lesson.h"
#include "ui/learn/matrix_lesson.h"
#include "ui/learn/quiet_lesson.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct LessonList
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::LessonList)
};

template <typename Kind>
Lesson *makeLesson(const LessonParts &parts)
{
    return new Kind(parts);
}

/// From rows of 0 and 1, with / between them.
Board sketch(const QString &text)
{
    const QStringList rows = text.split(u'/');
    Board board({int(rows.front().size()), int(rows.size())});
    for (const Cell cell : board.size().cells())
        board.set(cell, rows[cell.row][cell.column].digitValue());
    return board;
}

BoardScene sketchedScene(const QString &lights, const BoardMarks &marks = {})
{
    return {Design(Rules::classic(sketch(lights).size())), sketch(lights), marks};
}

} // namespace

std::vector<LessonEntry> lessonList()
{
    Random random(1);
    const Puzzle levers = leverPuzzle(3, random);
    const Rules classic = Rules::classic({5, 5});
    const Board quiet = sketch("10101/10101/00000/10101/10101");
    const Board plus = sketch("00000/00100/01110/00100/00000");
    const Board needsTheTable =
        classic.afterPresses(classic.darkBoard(), sketch("01000/00010/10000/00100/00001"));
    return {
        {"chasing", LessonList::tr("1. Light chasing"),
         LessonList::tr("A method that always works, by hand."),
         LessonList::tr("Clear the board row by row. The tutor shows each press."),
         sketchedScene("00000/00000/01011/10010/01100",
                       {.presses = sketch("00000/00000/00000/01011/00000")}),
         makeLesson<ChaseLesson>, Puzzle::classic(needsTheTable), chaseTask, "the-chase"},
        {"matrices", LessonList::tr("2. Boards as matrices"),
         LessonList::tr("A press is an addition, so order does not matter."),
         LessonList::tr("Point at a button on the board to see its press as a sum."),
         sketchedScene("00000/00100/01110/00100/00000", {.framed = plus}), makeLesson<MatrixLesson>,
         Puzzle::classic(sketch("110/011/100")), sumTask, "overlaps"},
        {"elimination", LessonList::tr("3. Solving by elimination"),
         LessonList::tr("One equation for each light, solved a column at a time."),
         LessonList::tr("Each line is the equation of one light: what each button adds to it, and "
                        "after = the change that it needs."),
         sketchedScene("10000101/01000110/00100011/00010100/00001011"),
         makeLesson<EliminationLesson>, levers, leverTask, "levers"},
        {"quiet-patterns", LessonList::tr("4. Quiet patterns"),
         LessonList::tr("Presses that change nothing give more solutions."),
         LessonList::tr("Play a quiet pattern, and watch the board come back."),
         sketchedScene("00000/00000/00000/00000/00000", {.presses = quiet}),
         makeLesson<QuietLesson>, randomPuzzle(classic, classic.darkBoard(), random), quietTask,
         "quiet-patterns"},
        {"impossible", LessonList::tr("5. Why a board is impossible"),
         LessonList::tr("A proof that you can check, and the smallest repair."),
         LessonList::tr("See what no press can change."),
         sketchedScene("10000/00000/00000/00000/00000", {.framed = quiet}),
         makeLesson<ImpossibleLesson>, Puzzle::classic(sketch("11000/10100/01110/00100/00001")),
         impossibleTask, "pairs"},
    };
}

} // namespace lightsout
