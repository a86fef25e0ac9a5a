#include "ui/solve/picture_advice.h"

#include "core/text/colour_names.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct PictureAdvice
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::PictureAdvice)
};

} // namespace

QString pictureInstruction(const PictureReading &reading, const Game &game, bool hasAnswer)
{
    if (game.cursor() > 0)
        return PictureAdvice::tr("The dots now show how your game should look. Tick a step, or "
                                 "click its ring, once you have pressed it there.");
    if (reading.certainty == PictureReading::Grid::NotFound)
        return PictureAdvice::tr(
            "No board was found. Drag a box around it, or move the corners onto it.");
    if (reading.certainty == PictureReading::Grid::CutOff)
        return PictureAdvice::tr("The board looks cut off by the picture's edge. Take a screenshot "
                                 "of all of it. If this is all, drag a box around it.");
    if (reading.certainty == PictureReading::Grid::Unsure)
        return PictureAdvice::tr("Is this the board? If not, drag a box around it, move the "
                                 "corners, or set the rows and columns.");
    if (reading.showsOneLook())
        return PictureAdvice::tr("All the lights look the same. If they differ in your game, check "
                                 "the corners, or click the lights.");
    if (!reading.looks.isClear())
        return PictureAdvice::tr("Some lights were hard to read. Check the corners and the size, "
                                 "and click any light whose dot is wrong.");
    if (reading.stateLooks.size() > 2)
        return PictureAdvice::tr("Put the colours in the order that a press goes through, or mark "
                                 "one as holes. Click a light that was misread.");
    if (hasAnswer)
        return PictureAdvice::tr(
            "Press the ringed tiles in your game. A dot shows how a light was read: click any that "
            "is wrong, or drag a corner to move the grid.");
    return PictureAdvice::tr("Each dot shows how a light was read. Click a light that was misread, "
                             "or drag a corner to move the grid.");
}

QString pictureSuspicion(const PictureReading &reading, bool hasSuspects)
{
    QStringList sentences;
    if (hasSuspects)
        sentences << PictureAdvice::tr(
            "A dashed light may be misread: click it if its dot is wrong.");
    if (reading.stateLooks.size() > 2)
        sentences << PictureAdvice::tr(
            "Check the order of the colours below, and mark one that is only background as holes.");
    sentences << PictureAdvice::tr(
        "If the dots are right, check the goal and what a press changes.");
    return sentences.join(u' ');
}

QString pictureCaveat(const PictureReading &reading)
{
    QStringList sentences;
    if (!reading.isSure())
        sentences << PictureAdvice::tr(
            "The reading is unsure: check the grid and the dots before you press.");
    if (reading.grid.isTurned())
        sentences << PictureAdvice::tr(
            "A row in these steps is a column in the picture, counted from the right.");
    if (reading.stateLooks.size() > 2) {
        const QStringList names = colourNames(reading.looks.colours);
        QStringList cycle;
        for (const int look : reading.stateLooks)
            cycle << names[look];
        sentences << PictureAdvice::tr("This holds only if a press goes %1.")
                         .arg((cycle << cycle.value(0)).join(" → "));
    }
    return sentences.join(u' ');
}

QString pictureGoalName(const PictureReading &reading, const Puzzle &puzzle)
{
    if (puzzle.goalKind() == Goal::Kind::Same)
        return PictureAdvice::tr("Any one colour");
    const int look = reading.stateLooks[puzzle.goal.commonState(puzzle.rules).value_or(0)];
    return PictureAdvice::tr("All %1").arg(colourNames(reading.looks.colours)[look]);
}

Board doubtfulLights(const PictureReading &reading, const Puzzle &puzzle)
{
    const Board asRead = reading.lights();
    Board doubtful(reading.grid.size);
    for (const Cell cell : reading.doubtfulCells())
        doubtful.set(cell,
                     int(puzzle.rules.isLight(cell) && puzzle.initial.at(cell) == asRead.at(cell)));
    return doubtful;
}

Board likelyMisread(const PictureReading &reading, const Diagnosis &diagnosis)
{
    constexpr double slightDoubt = 0.15;
    const std::vector<Cell> cells = reading.grid.cells();
    const auto doubtAt = [&](std::size_t index) {
        return diagnosis.suspects.at(cells[index]) * reading.looks.doubts[index];
    };
    double worst = 0;
    for (std::size_t index = 0; index < cells.size(); ++index)
        worst = std::max(worst, doubtAt(index));
    Board misread(reading.grid.size);
    for (std::size_t index = 0; index < cells.size(); ++index)
        misread.set(cells[index], int(doubtAt(index) >= std::max(slightDoubt, 0.7 * worst)));
    return misread;
}

} // namespace lightsout
