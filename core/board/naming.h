#pragma once

#include "core/board/rules.h"

#include <QHash>

#include <optional>

namespace lightsout {

// The names of cells and states as files hold them. None of them is translated.

/// "r1c2", counted from 1.
QString cellName(Cell cell);
/// A cell outside every board if the text is not such a name.
Cell cellNamed(QStringView name);

/// The cell's own name if it has one, and otherwise its place.
QString nameOf(Cell cell, const Rules &rules);
QStringList namesOf(const std::vector<Cell> &cells, const Rules &rules);
/// The names that the rules have for their cells, in reading order.
QStringList allNames(const Rules &rules);
/// The state's own name if it has one, and otherwise its digit.
QString nameOfState(int value, const Rules &rules);

/// Whether the lights have no names, or only A, B, C or 1, 2, 3 in reading order.
bool hasCountingNames(const Rules &rules);

/// Finds a light by its name, in either case, or by its place. With counting names, a light answers
/// to both its letter and its number.
class LightFinder
{
public:
    LightFinder() = default;
    explicit LightFinder(const Rules &rules);

    std::optional<Cell> find(const QString &name) const;

private:
    QHash<QString, Cell> m_lights;
};

/// For a name such as "north", "up" or an arrow: its angle in degrees, clockwise from up.
std::optional<int> directionOf(const QString &name);
/// Whether states with these names are best drawn as arrows. "down" and "up" alone are a switch.
bool areDirections(const QStringList &names);
/// Where the arrow of this state points.
int angleOf(int value, const Rules &rules);

} // namespace lightsout
