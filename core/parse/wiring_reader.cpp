#include "core/parse/wiring_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"

#include <QRegularExpression>
#include <QSet>

namespace lightsout::parse {

namespace {

using Entry = Statements::Entry;

/// The three ways to name a light that has no name of its own.
enum class NameStyle { Letter, Number, Place };

NameStyle styleOfName(const QString &name)
{
    if (name.toInt() > 0)
        return NameStyle::Number;
    return cellNamed(name.toLower()).row >= 0 ? NameStyle::Place : NameStyle::Letter;
}

QStringList defaultNames(const std::vector<Cell> &lights, NameStyle style)
{
    QStringList names;
    for (const Cell light : lights) {
        const int index = int(names.size());
        names << (style == NameStyle::Place
                      ? cellName(light)
                      : (style == NameStyle::Number ? QString::number(index + 1)
                                                    : letterName(index)));
    }
    return names;
}

/// A word such as "torches" in "toggles torches 1 and 2".
bool isKindOfLight(const QString &word)
{
    static const QRegularExpression kind(
        "^(?:(?:torch|switch)(?:es)?|(?:statue|dial|wheel|candle|bulb|door|gate|pillar|stone|tile|"
        "node|cube|clock|arrow)s?)$",
        QRegularExpression::CaseInsensitiveOption);
    return word.contains(kind);
}

/// In "Statue 1 turns statue 2", the button is the light 1.
std::vector<Entry> withoutSharedKinds(std::vector<Entry> buttons, const Rules &rules)
{
    const auto kindOf = [](const Entry &button) { return button.name.section(u' ', 0, 0); };
    const bool shared =
        hasCountingNames(rules)
        && std::ranges::all_of(buttons,
                               [&](const Entry &button) {
                                   return button.name.count(u' ') == 1
                                          && isKindOfLight(kindOf(button));
                               })
        && std::ranges::any_of(buttons, [&](const Entry &button) {
               return button.rest.text.contains(kindOf(button), Qt::CaseInsensitive);
           });
    for (Entry &button : buttons)
        button.name = shared ? button.name.section(u' ', 1) : button.name;
    return buttons;
}

class ButtonReader
{
public:
    explicit ButtonReader(const Rules &rules)
        : m_rules(rules)
        , m_lights(rules.lights())
        , m_finder(rules)
    {
    }

    std::optional<Cell> find(const QString &name) const { return m_finder.find(name); }
    /// How the lists have named lights so far.
    const std::set<NameStyle> &styles() const { return m_styles; }

    std::map<Cell, int> amountsOf(const Entry &button)
    {
        return button.isVector ? readVector(button.rest) : readList(button);
    }

private:
    std::map<Cell, int> readVector(const Phrase &vector) const
    {
        static const QRegularExpression gap(R"([][()\s,;]+|\.$)");
        const QStringList words = vector.text.split(gap, Qt::SkipEmptyParts);
        std::map<Cell, int> amounts;
        for (qsizetype i = 0; i < std::min<qsizetype>(words.size(), std::ssize(m_lights)); ++i) {
            bool isNumber = false;
            amounts[m_lights[i]] = words[i].toInt(&isNumber);
            if (!isNumber)
                vector.refuse(Errors::tr("After “adds” comes one whole number for each light, as "
                                         "in “A adds (1, 0, -1)”."));
        }
        if (words.size() != std::ssize(m_lights)) {
            vector.refuse(
                Errors::tr(
                    "This button has %Ln amount(s), but needs one for each of the %L1 lights.",
                    nullptr, int(words.size()))
                    .arg(m_lights.size()));
        }
        return amounts;
    }

    std::map<Cell, int> readList(const Entry &button)
    {
        static const QRegularExpression token(
            R"-("([^"]*)"|([+-]\d{1,6})\b|\w+(?:[-']\p{L}\w*)*|([][(){},;&]|\.$)|\S)-",
            QRegularExpression::UseUnicodePropertiesOption);
        const Phrase &list = button.rest;
        std::map<Cell, int> amounts;
        std::optional<Cell> last;
        QString lastName;
        for (qsizetype at = 0;;) {
            const QRegularExpressionMatch match = token.match(list.text, at);
            if (!match.hasMatch())
                return amounts;
            const bool joined = match.capturedStart() == std::exchange(at, match.capturedEnd());
            if (match.hasCaptured(2) && last) {
                const int amount = match.captured().toInt();
                if (const int light = lastName.toInt();
                    light > 0 && isMoreLikelyALight(light, amount, joined)) {
                    list.refuse(
                        Errors::tr("“%1” could be several lights, or a light and an amount. Put "
                                   "commas between lights, and a space before an amount.")
                            .arg(lastName + match.captured()));
                }
                amounts[*std::exchange(last, std::nullopt)] = amount;
                continue;
            }
            lastName =
                match.hasCaptured(1) ? match.captured(1) : longestNameAt(list.text, match, at);
            last = find(lastName);
            const QString word = lastName.toLower();
            if (!last && (word == "itself" || word == "self"))
                last = find(lastName = button.name);
            if (!last
                && (match.hasCaptured(3) || isFiller(word) || isKindOfLight(word)
                    || word == "nothing" || word == "none"))
                continue;
            if (!last)
                list.refuse(unknownLight(lastName, m_rules).message + u' '
                            + Errors::tr("Write a button as “A: 1, 3”, with amounts as “A: 1 +2, 3 "
                                         "-1”, or as “A adds (2, 0, -1)”."));
            if (!amounts.emplace(*last, 1).second)
                list.refuse(
                    Errors::tr("The light “%1” is listed twice. For two steps, write “%1+2”.")
                        .arg(lastName));
            m_styles.insert(styleOfName(lastName));
        }
    }

    /// "1-3" may be a range, and "1+2" two lights. With two states, no amount is needed.
    bool isMoreLikelyALight(int light, int amount, bool joined) const
    {
        return m_rules.states == 2 || (joined && (-amount > light || amount >= m_rules.states));
    }

    /// The longest run of words from this one that names a light, or else the word. Moves `end`.
    QString longestNameAt(const QString &text, const QRegularExpressionMatch &word,
                          qsizetype &end) const
    {
        const qsizetype start = word.capturedStart();
        const qsizetype limit = m_hasLongNames ? std::min(text.size(), start + longestName) : end;
        for (qsizetype stop = limit; stop > end; --stop) {
            if ((stop == text.size() || !text[stop].isLetterOrNumber()) && !text[stop - 1].isSpace()
                && find(text.sliced(start, stop - start).simplified()))
                end = stop;
        }
        // Without names of their own, the lights of a large board would include "and".
        return m_rules.names.empty() && isFiller(word.captured())
                   ? "light"
                   : text.sliced(start, end - start).simplified();
    }

    const Rules &m_rules;
    const std::vector<Cell> m_lights;
    const LightFinder m_finder;
    const bool m_hasLongNames = std::ranges::any_of(allNames(m_rules), needsQuotes);
    std::set<NameStyle> m_styles;
};

std::vector<Wire> wiresFrom(const std::map<Cell, int> &amounts, int states)
{
    std::vector<Wire> wires;
    for (const auto &[light, amount] : amounts) {
        if (amount % states != 0)
            wires.push_back({light, reducedAmount(amount, states)});
    }
    return wires;
}

void checkButtonNames(const std::vector<Entry> &buttons)
{
    QSet<QString> seen;
    for (const Entry &button : buttons) {
        const auto error = checkDimensions(Shape::Levers, {1, int(seen.size()) + 1});
        const bool repeated = seen.contains(button.name.toCaseFolded());
        if (const auto fault =
                error ? error : checkNames(QStringList(repeated ? 2 : 1, button.name)))
            button.rest.refuse(*fault);
        seen << button.name.toCaseFolded();
    }
}

Rules onLights(Rules rules, const std::vector<Entry> &buttons,
               const std::vector<std::vector<Wire>> &wires)
{
    const LightFinder finder(rules);
    const NameStyle style = styleOfName(buttons.front().name);
    const bool takesNames = rules.names.empty() && style != NameStyle::Place;
    if (takesNames)
        nameCells(rules, defaultNames(rules.lights(), style));
    Wiring &wiring = rules.reach.emplace<Wiring>();
    wiring.wires.resize(rules.size.cellCount());
    std::set<Cell> seen;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Cell cell = *finder.find(buttons[i].name);
        if (!seen.insert(cell).second)
            buttons[i].rest.refuse(
                Errors::tr("The name “%1” is given twice.").arg(nameOf(cell, rules)));
        wiring.wires[rules.size.indexOf(cell)] = wires[i];
        if (takesNames)
            rules.names[cell] = buttons[i].name;
    }
    return rules;
}

Rules asLevers(const Rules &lamps, const std::vector<Entry> &buttons,
               const std::vector<std::vector<Wire>> &wires, NameStyle style)
{
    Rules rules = lampsAndLevers(lamps.size, int(buttons.size()));
    rules.holes.insert(lamps.holes.begin(), lamps.holes.end());
    rules.states = lamps.states;
    rules.stateNames = lamps.stateNames;
    rules.arrows = lamps.arrows;
    QStringList names = lamps.names.empty() ? defaultNames(lamps.lights(), style) : allNames(lamps);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        std::get<Wiring>(rules.reach).wires[lamps.size.cellCount() + i] = wires[i];
        names << buttons[i].name;
    }
    nameCells(rules, names);
    return rules;
}

} // namespace

Error unknownLight(const QString &name, const Rules &rules)
{
    constexpr int mostListed = 8;
    QStringList names =
        rules.names.empty() ? defaultNames(rules.lights(), NameStyle::Number) : allNames(rules);
    if (names.size() > mostListed)
        names = names.first(mostListed - 2) << "…" << names.back();
    static const QRegularExpression unprintable(R"(\p{C})");
    return {Errors::tr("There is no light “%1”. The lights are %2.")
                .arg(name.left(longestName).replace(unprintable, "?"), names.join(", "))};
}

QStringList inCountingOrder(QStringList names)
{
    static const QRegularExpression counted(R"(^(?:\p{L}|\p{L}*\d+)$)");
    if (std::ranges::all_of(names, [](const QString &name) { return name.contains(counted); }))
        std::ranges::sort(names, {}, [](const QString &name) {
            return std::pair(name.size(), name.toCaseFolded());
        });
    return names;
}

QStringList nodesOf(const std::vector<Entry> &edges, std::optional<int> count)
{
    QStringList nodes;
    for (const auto &[from, to, isVector] : edges) {
        for (const QString &name : {from, to.text}) {
            if (nodes.contains(name, Qt::CaseInsensitive))
                continue;
            nodes << name;
            const auto error = checkDimensions(Shape::Network, {int(nodes.size()), 1});
            if (const auto fault = error ? error : checkNames({name}))
                to.refuse(*fault);
        }
    }
    // With a start, letters and numbers count along it, and so a node may have no edge.
    const std::vector<Cell> places =
        Rules::classic({std::min(count.value_or(1), maxNodes), 1}).lights();
    QStringList all = defaultNames(places, styleOfName(nodes.front()));
    if (count > nodes.size()
        && std::ranges::all_of(nodes, [&](const QString &node) { return all.contains(node); }))
        return all;
    return inCountingOrder(nodes);
}

Rules withEdges(Rules rules, const Statements &statements, bool changesItself)
{
    const LightFinder finder(rules);
    std::vector<std::set<Cell>> joined(rules.size.cellCount());
    for (const Entry &edge : statements.edges) {
        const auto find = [&](const QString &name) {
            const std::optional<Cell> node = finder.find(name);
            if (!node)
                edge.rest.refuse(unknownLight(name, rules));
            return *node;
        };
        const Cell from = find(edge.name);
        const Cell to = find(edge.rest.text);
        joined[rules.size.indexOf(from)].insert(to);
        joined[rules.size.indexOf(to)].insert(from);
    }
    Wiring &wiring = rules.reach.emplace<Wiring>();
    for (const Cell node : rules.size.cells()) {
        std::set<Cell> &lights = joined[rules.size.indexOf(node)];
        lights.erase(node);
        if (changesItself)
            lights.insert(node);
        wiring.addButton({lights.begin(), lights.end()});
    }
    rules.shape = Shape::Network;
    return rules;
}

Rules withButtons(Rules rules, const Statements &statements, const ReadOptions &options)
{
    const std::optional<bool> changesItself = options.changesItself;
    const std::vector<Entry> buttons = withoutSharedKinds(statements.buttons, rules);
    checkButtonNames(buttons);
    ButtonReader reader(rules);
    std::vector<std::vector<Wire>> wires;
    bool allAreLights = true;
    bool listsItself = false;
    for (const Entry &button : buttons) {
        std::map<Cell, int> amounts = reader.amountsOf(button);
        const std::optional<Cell> own = reader.find(button.name);
        allAreLights = allAreLights && own;
        listsItself = listsItself || (own && amounts.contains(*own));
        if (changesItself == true && !own)
            button.rest.refuse(unknownLight(button.name, rules));
        if (changesItself == true)
            amounts.emplace(*own, 1);
        wires.push_back(wiresFrom(amounts, rules.states));
    }

    // Buttons A and B for lights 1 and 2 are levers, although A also stands for 1.
    const NameStyle style = styleOfName(buttons.front().name);
    const std::optional<Shape> shape = options.rules.shape;
    const bool namedAlike =
        reader.styles().contains(style)
        || (reader.styles().empty() && allNames(rules).contains(buttons.front().name));
    const bool sameNames = allAreLights && shape != Shape::Levers
                           && (!hasCountingNames(rules) || namedAlike || changesItself);
    if (sameNames && !listsItself && !changesItself) {
        Question question = questions::ownLight(options);
        question.cause.line = buttons.front().rest.line;
        throw asking(question);
    }
    // Four numbered buttons for six numbered lights are more likely levers too.
    const bool couldBeLevers = style == NameStyle::Number
                               && std::ssize(buttons) != rules.lightCount() && changesItself != true
                               && !shape && options.rules.locked.isEmpty()
                               && options.rules.order.value_or(PressOrder::Any) == PressOrder::Any;
    if (sameNames && !couldBeLevers)
        return onLights(std::move(rules), buttons, wires);
    return asLevers(rules, buttons, wires,
                    reader.styles().empty() ? NameStyle::Number : *reader.styles().begin());
}

} // namespace lightsout::parse
