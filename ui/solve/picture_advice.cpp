#include "ui/solve/picture_advice.h"

#include "core/text/colour_names.h"
#include "core/text/names.h"

#include <QCoreApplication>

namespace lightsout {

namespace {

struct PictureAdvice
{
    Q_DECLARE_TR_FUNCTIONS(lightsout::PictureAdvice)
};

} // namespace

QString pictureInstruction(const PictureReading &reading, bool isFixing, bool isGoalTold)
{
    if (reading.certainty == PictureReading::Grid::CutOff && reading.isCredible())
        return PictureAdvice::tr("The board looks cut off by the picture's edge. Take a screenshot "
                                 "of all of it. If this is all, drag a box around it.");
    if (isFixing)
        return PictureAdvice::tr("Drag a box around the board, or move its corners onto it.");
    if (reading.certainty != PictureReading::Grid::Sure)
        return PictureAdvice::tr(
            "Is this the board? If not, drag a box around it, or choose “Fix the grid”.");
    if (reading.showsOneLook())
        return PictureAdvice::tr("All the lights look the same. If they differ in your game, click "
                                 "them, or choose “Fix the grid”.");
    if (!reading.looks.isClear())
        return PictureAdvice::tr("Some lights were hard to read. Click any whose dot is wrong, or "
                                 "choose “Fix the grid”.");
    const QString dots = PictureAdvice::tr("Click any tile whose dot has the wrong colour.");
    return isGoalTold ? dots : PictureAdvice::tr("Choose which colour wins.") + u' ' + dots;
}

QString arrivalText(const Arrival &arrival, const Design &design)
{
    const QString asked =
        arrival.asPress ? placeText(arrival.asPress->press.button, design) : QString();
    switch (arrival.kind) {
    case Arrival::Kind::First:
    case Arrival::Kind::Pressed:
        return {};
    case Arrival::Kind::Recognised:
        return arrival.gameName.isEmpty()
                   ? PictureAdvice::tr("It looks like a game from before, and has that one's goal.")
                   : PictureAdvice::tr("It looks like “%1”, and has that game's goal.")
                         .arg(arrival.gameName);
    case Arrival::Kind::Surprise:
        return PictureAdvice::tr("The screenshot was taken as the press of %1.").arg(asked);
    case Arrival::Kind::MovedOn:
        return arrival.asPress ? PictureAdvice::tr("The lights follow the screenshot. Its change "
                                                   "was not taken as the press of %1.")
                                     .arg(asked)
                               : QString();
    case Arrival::Kind::OtherPuzzle:
        return PictureAdvice::tr("The screenshot was taken as a new puzzle of the same game, and "
                                 "not as the press of %1.")
            .arg(asked);
    }
    Q_UNREACHABLE();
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
