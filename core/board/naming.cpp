#include "core/board/naming.h"

#include "core/board/reshape.h"

#include <algorithm>

namespace lightsout {

QString cellName(Cell cell)
{
    return u'r' + QString::number(cell.row + 1) + u'c' + QString::number(cell.column + 1);
}

Cell cellNamed(QStringView name)
{
    const qsizetype middle = name.indexOf(u'c');
    if (!name.startsWith(u'r') || middle < 0)
        return {-1, -1};
    const auto number = [](QStringView digits) { return std::max(digits.toInt(), 0) - 1; };
    return {number(name.sliced(1, middle - 1)), number(name.sliced(middle + 1))};
}

QString nameOf(Cell cell, const Rules &rules)
{
    const auto named = rules.names.find(cell);
    return named == rules.names.end() ? cellName(cell) : named->second;
}

QStringList namesOf(const std::vector<Cell> &cells, const Rules &rules)
{
    QStringList names;
    for (const Cell cell : cells)
        names << nameOf(cell, rules);
    return names;
}

QStringList allNames(const Rules &rules)
{
    QStringList names;
    for (const auto &[cell, name] : rules.names)
        names << name;
    return names;
}

QString nameOfState(int value, const Rules &rules)
{
    return rules.stateNames.value(value, QString::number(value));
}

bool hasCountingNames(const Rules &rules)
{
    int index = 0;
    for (const auto &[cell, name] : rules.names) {
        if (rules.isLight(cell) && name.toUpper() != letterName(index) && name.toInt() != index + 1)
            return false;
        ++index;
    }
    return true;
}

LightFinder::LightFinder(const Rules &rules)
{
    const std::vector<Cell> lights = rules.lights();
    const bool counted = hasCountingNames(rules);
    for (int i = 0; i < std::ssize(lights); ++i) {
        m_lights[cellName(lights[i])] = lights[i];
        if (counted) {
            m_lights[letterName(i).toLower()] = lights[i];
            m_lights[QString::number(i + 1)] = lights[i];
        }
    }
    for (const auto &[cell, name] : rules.names) {
        if (rules.isLight(cell))
            m_lights[name.toCaseFolded()] = cell;
    }
}

std::optional<Cell> LightFinder::find(const QString &name) const
{
    const auto found = m_lights.find(name.toCaseFolded());
    return found == m_lights.end() ? std::nullopt : std::optional(*found);
}

std::optional<int> directionOf(const QString &name)
{
    // Clockwise from up, in steps of 45 degrees.
    static const QList<QStringList> directions{
        {"up", "north", "n", "↑", "⬆"},   {"northeast", "ne", "↗"},
        {"right", "east", "e", "→", "➡"}, {"southeast", "se", "↘"},
        {"down", "south", "s", "↓", "⬇"}, {"southwest", "sw", "↙"},
        {"left", "west", "w", "←", "⬅"},  {"northwest", "nw", "↖"}};
    for (int step = 0; step < directions.size(); ++step) {
        if (directions[step].contains(QString(name).remove(u'-'), Qt::CaseInsensitive))
            return 45 * step;
    }
    return std::nullopt;
}

bool areDirections(const QStringList &names)
{
    std::set<std::optional<int>> angles;
    for (const QString &name : names)
        angles.insert(directionOf(name));
    return names.size() > 2 && std::ssize(angles) == names.size() && !angles.contains(std::nullopt);
}

int angleOf(int value, const Rules &rules)
{
    return areDirections(rules.stateNames) ? *directionOf(rules.stateNames[value])
                                           : 360 * value / rules.states;
}

} // namespace lightsout
