#pragma once

#include "core/base/random.h"
#include "core/board/board_marks.h"
#include "core/solve/chase_table.h"

#include <memory>

namespace lightsout {

/// An exercise that ends a lesson. It is answered by choosing cells, and checked by the program.
class LessonTask
{
public:
    struct Picture
    {
        Design design;
        Board lights;
        BoardMarks marks;
        QString caption;
        bool takesChoices = true;
        bool isChosen = false;
    };
    struct Verdict
    {
        bool isRight = false;
        QString reason;
    };

    LessonTask() = default;
    virtual ~LessonTask() = default;
    Q_DISABLE_COPY_MOVE(LessonTask)

    virtual QString question() const = 0;
    /// With the answer so far.
    virtual std::vector<Picture> pictures() const = 0;
    /// It is shown beside the pictures, unless it is empty.
    virtual std::vector<ChaseTable::Entry> chaseTable() const { return {}; }
    virtual void choose(int picture, Cell cell) = 0;
    virtual Verdict check() const = 0;
};

/// Finish a chase that has reached the last row.
std::unique_ptr<LessonTask> chaseTask(Random &random);
/// Add two presses to a board.
std::unique_ptr<LessonTask> sumTask(Random &random);
/// Solve the equations of four levers.
std::unique_ptr<LessonTask> leverTask(Random &random);
/// Find a quiet pattern.
std::unique_ptr<LessonTask> quietTask(Random &random);
/// Pick the impossible one of three boards.
std::unique_ptr<LessonTask> impossibleTask(Random &random);

/// It has one solution, and every lamp has several levers.
Puzzle leverPuzzle(int levers, Random &random);

} // namespace lightsout
