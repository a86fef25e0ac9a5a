#include "core/formats/description.h"

#include "core/board/naming.h"
#include "core/formats/board_text.h"
#include "core/parse/description_reader.h"
#include "core/parse/notations.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"

namespace lightsout {

namespace {

LoadedGame describedGame(const parse::Statements &statements, const ReadOptions &options)
{
    auto [puzzle, passedOver] = parse::puzzleFrom(statements, options);
    return {Game(std::move(puzzle)), std::move(passedOver)};
}

/// If one name needs quotation marks then all get them, or neighbours could run together into it.
class NameWriter
{
public:
    explicit NameWriter(const Rules &rules)
        : m_rules(rules)
        , m_quote(
              std::ranges::any_of(allNames(rules).mid(0, rules.lightCount()), parse::needsQuotes))
    {
    }

    QString operator()(Cell cell) const
    {
        const QString name = nameOf(cell, m_rules);
        return (m_quote && m_rules.isLight(cell)) || parse::needsQuotes(name) ? u'"' + name + u'"'
                                                                              : name;
    }

    QString list(const auto &cells) const
    {
        QStringList names;
        for (const Cell cell : cells)
            names << (*this)(cell);
        return names.join(u' ');
    }

private:
    const Rules &m_rules;
    bool m_quote;
};

QString stateList(QStringList names)
{
    for (QString &name : names)
        name = parse::isFiller(name) ? u'"' + name + u'"' : name;
    return names.join(u' ');
}

/// What follows the key: one row on its line, and several below it.
QString valuesText(const Board &board, const Rules &rules)
{
    // A row that starts with a hole and goes on in words would read as a comment.
    const auto isNumber = [](const QString &name) { return name.front().isDigit(); };
    const bool inWords = !rules.stateNames.isEmpty()
                         && (rules.lightCount() == rules.lightSize().cellCount()
                             || std::ranges::any_of(rules.stateNames, isNumber));
    QString text;
    if (inWords) {
        for (const std::vector<Cell> &row : writtenRows(rules, Values::Lights)) {
            QStringList words;
            for (const Cell cell : row)
                words << (rules.hasCell(cell) ? nameOfState(board.at(cell), rules) : "#");
            text += words.join(u' ') + u'\n';
        }
    } else {
        text = QString::fromLatin1(shapedText(board, rules));
    }
    return (rules.lightSize().height > 1 || text.contains(u'#') ? u'\n' : u' ') + text.chopped(1);
}

/// Empty unless every wire between two nodes goes both ways, and all or none change themselves.
QStringList edgeLines(const Rules &rules, const NameWriter &written)
{
    if (rules.shape != Shape::Network || !rules.locked.empty() || rules.wiring().hasAmounts())
        return {};
    QStringList edges;
    std::set<bool> changeThemselves;
    for (const Cell node : rules.lights()) {
        const std::vector<Cell> reached = rules.lightsOf(node);
        changeThemselves.insert(std::ranges::binary_search(reached, node));
        for (const Cell other : reached) {
            if (!std::ranges::binary_search(rules.lightsOf(other), node))
                return {};
            if (node < other)
                edges << written(node) + u'-' + written(other);
        }
    }
    if (edges.isEmpty() || changeThemselves.size() > 1)
        return {};
    const QStringList lines{"edges: " + edges.join(u' ')};
    return changeThemselves.contains(true) ? lines : lines + QStringList{"self: no"};
}

QStringList buttonLines(const Rules &rules, const Wiring &wiring, const NameWriter &written)
{
    QStringList lines;
    if (rules.shape != Shape::Levers)
        lines << "self: no";
    for (const Cell button : rules.size.cells()) {
        if (!rules.hasCell(button) || rules.isLever(button) != (rules.shape == Shape::Levers))
            continue;
        QStringList lights;
        for (const auto &[light, amount] : wiring.wires[rules.size.indexOf(button)]) {
            const QString name = written(light);
            // Without the space, "1-3" could be a range.
            const QString gap = amount < 0 && nameOf(light, rules).toInt() > 0 ? " " : "";
            if (rules.isLight(light))
                lights << name + (amount == 1 ? QString() : gap + QString::asprintf("%+d", amount));
        }
        lines << written(button) + ": " + (lights.isEmpty() ? "nothing" : lights.join(", "));
    }
    return lines;
}

} // namespace

Attempt readDescription(parse::Text text, const ReadOptions &options)
{
    // A text that only may be a description is read twice, so it has to be short.
    constexpr std::size_t longestDoubtful = 1 << 20;
    parse::Likeness likeness = parse::Likeness::Certain;
    try {
        if (const auto graph = parse::readGraphviz(text))
            return describedGame(*graph, options);
        if (const auto machine = parse::readMachine(text, options))
            return describedGame(*machine, options);
        likeness = parse::likenessToDescription(text, options.rules.chosenStates().value_or(2));
        if (likeness == parse::Likeness::NoDescription
            || (likeness == parse::Likeness::Possible && text.size() > longestDoubtful))
            return std::nullopt;
        if (likeness == parse::Likeness::Possible) {
            if (const auto board = readBoardText(text, options); board || board.question())
                return std::nullopt;
        }
        const parse::Statements statements =
            parse::readStatements(text, options.rules.chosenStateNames());
        if (!statements.buttons.empty()
            && (!statements.start.values.empty() || statements.setting("start")))
            likeness = parse::Likeness::Certain;
        return describedGame(statements, options);
    } catch (const parse::Refusal &refusal) {
        if (refusal.question)
            return Reading<LoadedGame>(*refusal.question);
        return likeness == parse::Likeness::Certain ? Attempt(refusal.error) : std::nullopt;
    }
}

QByteArray writeDescription(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const auto *wiring = std::get_if<Wiring>(&rules.reach);
    QStringList lines;
    const NameWriter written(rules);
    const auto addIf = [&lines](bool wanted, const char *key, const QString &value) {
        if (wanted)
            lines << key + (": " + value);
    };
    addIf(rules.shape != Shape::Grid, "shape", shapeKeys[int(rules.shape)]);
    addIf(rules.states > 2 && rules.stateNames.isEmpty(), "states", QString::number(rules.states));
    addIf(!rules.stateNames.isEmpty(), "states", stateList(rules.stateNames));
    addIf(rules.arrows != areDirections(rules.stateNames), "look",
          rules.arrows ? "arrows" : "lights");
    // A single number would count the lights.
    if (!rules.names.empty())
        lines << "lights: "
                     + (rules.lightCount() == 1 ? u'"' + allNames(rules).front() + u'"'
                                                : written.list(rules.lights()));
    if (!wiring && rules.reach != Reach(Pattern::plus()))
        lines << "pattern: " + QString::fromStdString(reachText(rules.reach));
    addIf(rules.wrap, "wrap", "yes");
    addIf(!rules.locked.empty(), "locked", written.list(rules.locked));
    addIf(rules.isOrdered(), "presses",
          puzzle.darkFirst ? parse::darkFirstWords : orderKeys[int(rules.order)]);

    lines << "start:" + valuesText(puzzle.initial, rules);
    if (puzzle.allSame)
        lines << "goal: same";
    else if (puzzle.final.isDark() && rules.stateNames.isEmpty())
        lines << "goal: off";
    else
        lines << "goal:" + valuesText(puzzle.final, rules);

    if (wiring) {
        const QStringList edges = edgeLines(rules, written);
        lines << (edges.isEmpty() ? buttonLines(rules, *wiring, written) : edges);
    }
    return lines.join(u'\n').toUtf8() + '\n';
}

} // namespace lightsout
