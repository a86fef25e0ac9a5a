#pragma once

#include "core/base/error.h"
#include "core/board/design.h"

#include <QHash>

#include <optional>

namespace lightsout {

// The names of cells and states as files hold them. None of them is translated.

/// "r1c2", counted from 1.
QString cellName(Cell cell);
/// A cell outside every board if the text is not such a name.
Cell cellNamed(QStringView name);

/// The name of its button, after a minus sign for a back turn.
QString pressName(Press press);
Press pressNamed(QStringView name);

/// The cell's own name if it has one, and otherwise its place.
QString nameOf(Cell cell, const Design &design);
QStringList namesOf(const std::vector<Cell> &cells, const Design &design);
/// The names of the cells, in reading order.
QStringList allNames(const Design &design);
/// The state's own name if it has one, and otherwise its digit.
QString nameOfState(int value, const Design &design);

/// "A" for 0, and on to "Z", "AA", "AB".
QString letterName(int index);
/// Names the cells in reading order, or none of them. False if the names are too many or too few.
bool nameCells(Design &design, const QStringList &names);
/// Gives each cell without a name one that is free: numbers to lamps, and letters to the others.
void fillInNames(Design &design);

constexpr int longestName = 60;
/// A regular expression. A board is written in the names of its states, so they hold no separator.
constexpr auto stateNameForm = R"([\p{L}\p{N}]+(?:-\p{L}+)*|[\p{So}←-↔])";

std::optional<Error> checkNames(const QStringList &names);
std::optional<Error> checkStateNames(const QStringList &names);
std::optional<Error> checkAppearance(const Design &design);

/// Whether the lights have no names, or only A, B, C or 1, 2, 3 in reading order.
bool hasCountingNames(const Design &design);

/// Finds a light by its name, in either case, or by its place. With counting names, a light answers
/// to both its letter and its number.
class LightFinder
{
public:
    LightFinder() = default;
    explicit LightFinder(const Design &design);

    std::optional<Cell> find(const QString &name) const;

private:
    QHash<QString, Cell> m_lights;
};

/// For a name such as "north", "up" or an arrow: its angle in degrees, clockwise from up.
std::optional<int> directionOf(const QString &name);
/// Whether states with these names are best drawn as arrows. "down" and "up" alone are a switch.
bool areDirections(const QStringList &names);
/// The numbers from `first` on, as names for this many states.
QStringList countingFrom(int first, int states);
/// Where the arrow of this state points.
int angleOf(int value, const Design &design);

} // namespace lightsout
