#include "core/board/naming.h"

#include <QRegularExpression>
#include <QSet>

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

QString pressName(Press press)
{
    return (press.direction < 0 ? "-" : "") + cellName(press.button);
}

Press pressNamed(QStringView name)
{
    return name.startsWith(u'-') ? Press(cellNamed(name.sliced(1)), -1) : Press(cellNamed(name));
}

QString nameOf(Cell cell, const Design &design)
{
    const auto named = design.appearance.names.find(cell);
    return named == design.appearance.names.end() ? cellName(cell) : named->second;
}

QStringList namesOf(const std::vector<Cell> &cells, const Design &design)
{
    QStringList names;
    for (const Cell cell : cells)
        names << nameOf(cell, design);
    return names;
}

QStringList allNames(const Design &design)
{
    QStringList names;
    for (const auto &[cell, name] : design.appearance.names)
        names << name;
    return names;
}

QString nameOfState(int value, const Design &design)
{
    return design.appearance.stateNames.value(value, QString::number(value));
}

QString letterName(int index)
{
    constexpr int letters = 26;
    return (index < letters ? QString() : letterName(index / letters - 1))
           + QChar(u'A' + index % letters);
}

bool nameCells(Design &design, const QStringList &names)
{
    Rules &rules = design.rules;
    if (!names.isEmpty() && names.size() != rules.size.cellCount() - std::ssize(rules.holes))
        return false;
    design.appearance.names.clear();
    if (names.isEmpty())
        return true;
    for (const Cell cell : rules.size.cells()) {
        if (rules.hasCell(cell))
            design.appearance.names.emplace(cell, names[std::ssize(design.appearance.names)]);
    }
    return true;
}

void fillInNames(Design &design)
{
    Rules &rules = design.rules;
    std::erase_if(design.appearance.names,
                  [&](const auto &entry) { return !rules.hasCell(entry.first); });
    QSet<QString> taken;
    for (const auto &[cell, name] : design.appearance.names)
        taken << name.toUpper();
    int numbers = 0;
    int letters = 0;
    for (const Cell cell : rules.size.cells()) {
        const bool isLamp = rules.hasLevers() && !rules.isLever(cell);
        while (rules.hasCell(cell) && !design.appearance.names.contains(cell)) {
            const QString name = isLamp ? QString::number(++numbers) : letterName(letters++);
            if (!taken.contains(name))
                design.appearance.names[cell] = name;
        }
    }
}

std::optional<Error> checkNames(const QStringList &names)
{
    // A description could not hold these, and some would act on a terminal.
    static const QRegularExpression forbidden(R"([\p{Cc}\p{Cs}\p{Zl}\p{Zp}\x{fffd}"])");
    QSet<QString> seen;
    for (const QString &name : names) {
        if (name.isEmpty() || name.size() > longestName || name != name.simplified()
            || !name.isValidUtf16() || name.contains(forbidden))
            return Error{
                Errors::tr(
                    "A name has from 1 to %L1 characters of readable text, and no quotation mark.")
                    .arg(longestName)};
        if (seen.contains(name.toCaseFolded()))
            return Error{Errors::tr("The name “%1” is given twice.").arg(name)};
        seen << name.toCaseFolded();
    }
    return std::nullopt;
}

std::optional<Error> checkStateNames(const QStringList &names)
{
    static const QRegularExpression form(QRegularExpression::anchoredPattern(stateNameForm));
    for (const QString &name : names) {
        if (!name.contains(form))
            return Error{Errors::tr("The name of a state is one word, one number or one symbol.")};
    }
    return checkNames(names);
}

std::optional<Error> checkAppearance(const Design &design)
{
    const Rules &rules = design.rules;
    QStringList lights;
    QStringList levers;
    for (const auto &[cell, name] : design.appearance.names)
        (rules.isLever(cell) ? levers : lights) << name;
    const bool needed = design.appearance.hasNames() || rules.shapeInfo().isWired();
    if (needed && std::ranges::any_of(rules.size.cells(), [&](Cell cell) {
            return rules.hasCell(cell) != design.appearance.names.contains(cell);
        }))
        return Error{Errors::tr("Each light and each button needs one name.")};
    if (!design.appearance.stateNames.isEmpty()
        && design.appearance.stateNames.size() != rules.states)
        return Error{Errors::tr("Each state needs one name.")};
    if (auto error = checkStateNames(design.appearance.stateNames))
        return error;
    for (const QStringList &names : {lights, levers}) {
        if (auto error = checkNames(names))
            return error;
    }
    return std::nullopt;
}

bool hasCountingNames(const Design &design)
{
    int index = 0;
    for (const auto &[cell, name] : design.appearance.names) {
        if (design.rules.isLight(cell) && name.toUpper() != letterName(index)
            && name.toInt() != index + 1)
            return false;
        ++index;
    }
    return true;
}

LightFinder::LightFinder(const Design &design)
{
    const std::vector<Cell> lights = design.rules.lights();
    const bool counted = hasCountingNames(design);
    for (int i = 0; i < std::ssize(lights); ++i) {
        m_lights[cellName(lights[i])] = lights[i];
        if (counted) {
            m_lights[letterName(i).toLower()] = lights[i];
            m_lights[QString::number(i + 1)] = lights[i];
        }
    }
    for (const auto &[cell, name] : design.appearance.names) {
        if (design.rules.isLight(cell))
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

QStringList countingFrom(int first, int states)
{
    QStringList names;
    while (names.size() < states)
        names << QString::number(first + names.size());
    return names;
}

int angleOf(int value, const Design &design)
{
    return areDirections(design.appearance.stateNames)
               ? *directionOf(design.appearance.stateNames[value])
               : 360 * value / design.rules.states;
}

} // namespace lightsout
