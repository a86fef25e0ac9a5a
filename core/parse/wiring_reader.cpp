#include "core/parse/wiring_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"

#include <QRegularExpression>
#include <QSet>

namespace lightsout::parse {

namespace {

using Button = Statements::Button;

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

/// In "Statue 1 turns statue 2", the button is the light 1.
std::vector<Button> withoutSharedKinds(std::vector<Button> buttons, const Design &design)
{
    const auto kindOf = [](const Button &button) { return button.name.section(u' ', 0, 0); };
    const auto hasKind = [](const Button &button) {
        return button.name.count(u' ') == 1 && wordOf(firstToken(textOf(button.name))).has(Thing);
    };
    const auto listsKind = [&](const Button &button) {
        return QStringView(button.list).contains(kindOf(button), Qt::CaseInsensitive);
    };
    if (hasCountingNames(design) && std::ranges::all_of(buttons, hasKind)
        && std::ranges::any_of(buttons, listsKind)) {
        for (Button &button : buttons)
            button.name = button.name.section(u' ', 1);
    }
    return buttons;
}

class ButtonReader
{
public:
    explicit ButtonReader(const Design &design)
        : m_design(design)
        , m_lights(design.rules.lights())
        , m_finder(design)
    {
    }

    std::optional<Cell> find(const QString &name) const { return m_finder.find(name); }
    /// How the lists have named lights so far.
    const std::set<NameStyle> &styles() const { return m_styles; }

    /// The amounts are as they were written.
    std::map<Cell, Wire> wiresOf(const Button &button)
    {
        return button.isVector ? readVector(button.list) : readList(button);
    }

private:
    /// Removes a number such as "+2" or "-1", if the text starts with one.
    static std::optional<int> takeAmount(Text &text)
    {
        constexpr std::size_t mostDigits = 6;
        Text rest = text;
        const Token sign = takeToken(rest);
        const Token number = takeToken(rest);
        const bool isSigned = sign.is(u"+") || (sign.kind == Token::Dash && sign.text.size() == 1);
        if (!isSigned || number.kind != Token::Number || !sign.touches(number)
            || number.text.size() > mostDigits)
            return std::nullopt;
        text = rest;
        return QStringView(number.text).toInt() * (sign.is(u"+") ? 1 : -1);
    }

    std::map<Cell, Wire> readVector(const Text vector) const
    {
        std::vector<int> numbers;
        for (Text rest = vector; !rest.empty() && std::ssize(numbers) <= maxCells;) {
            const std::optional<int> amount = takeAmount(rest);
            const Token token = amount ? Token() : takeToken(rest);
            bool isNumber = amount.has_value();
            if (token.isAnyOf(u"[](),;") || (token.is(u".") && rest.empty()))
                continue;
            numbers.push_back(amount ? *amount : QStringView(token.text).toInt(&isNumber));
            if (!isNumber)
                refuse(vector, {Errors::tr("After “adds” comes one whole number for each light, as "
                                           "in “A adds (1, 0, -1)”.")});
        }
        if (numbers.size() != m_lights.size()) {
            refuse(vector,
                   {Errors::tr(
                        "This button has %Ln amount(s), but needs one for each of the %L1 lights.",
                        nullptr, int(numbers.size()))
                        .arg(m_lights.size())});
        }
        std::map<Cell, Wire> wires;
        for (std::size_t i = 0; i < numbers.size(); ++i)
            wires[m_lights[i]] = {m_lights[i], numbers[i]};
        return wires;
    }

    /// Removes a value such as "=2" or "=north", if the text starts with one.
    std::optional<int> takeValue(Text &text) const
    {
        if (!firstToken(text).is(u"="))
            return std::nullopt;
        const Token sign = takeToken(text);
        Token last = takeToken(text);
        const Token first = last;
        while (last.touches(firstToken(text))
               && (firstToken(text).kind == Token::Dash || last.kind == Token::Dash))
            last = takeToken(text);
        const std::optional<int> value =
            valueNamed(spanOf(first, last), m_design.rules.states, m_design.appearance.stateNames);
        if (!value)
            refuse(sign.text,
                   {Errors::tr(
                       "After “=” comes the state that the light gets, as in “red: a=1 b=0”.")});
        return value;
    }

    std::map<Cell, Wire> readList(const Button &button)
    {
        std::map<Cell, Wire> wires;
        for (Text rest = trimmed(button.list); !rest.empty();) {
            const Token first = firstToken(rest);
            QString name = takeName(rest);
            std::optional<Cell> light = find(name);
            const Word word = light && m_design.appearance.hasNames() ? Word() : wordOf(first);
            if (word.has(Itself))
                light = find(name = button.name);
            // Without names of their own, the lights of a large board would include "and".
            if (word.has(Filler) || (!light && word.has(Thing | Nothing))
                || first.isAnyOf(u"[](){},;&") || (first.is(u".") && rest.empty()))
                continue;
            if (!light)
                refuse(button.list,
                       {unknownLight(name, m_design).message + u' '
                        + Errors::tr("Write a button as “A: 1, 3”, with amounts as “A: 1 +2, 3 "
                                     "-1”, or as “A adds (2, 0, -1)”.")});
            const Text afterName = rest;
            const std::optional<int> value = takeValue(rest);
            const std::optional<int> amount = value ? std::nullopt : takeAmount(rest);
            if (amount && name.toInt() > 0
                && isMoreLikelyALight(name.toInt(), *amount, !isSpace(afterName.front()))) {
                refuse(button.list,
                       {Errors::tr("“%1” could be several lights, or a light and an amount. Put "
                                   "commas between lights, and a space before an amount.")
                            .arg(name + stringOf(trimmed(between(afterName, rest))))});
            }
            const Wire wire{*light, value.value_or(amount.value_or(1)), value.has_value()};
            if (!wires.emplace(*light, wire).second)
                refuse(button.list,
                       {Errors::tr("The light “%1” is listed twice. For two steps, write “%1+2”.")
                            .arg(name)});
            m_styles.insert(styleOfName(name));
        }
        return wires;
    }

    /// "1-3" may be a range, and "1+2" two lights. With two states, no amount is needed.
    bool isMoreLikelyALight(int light, int amount, bool joined) const
    {
        const Rules &rules = m_design.rules;
        return (rules.states == 2 && !rules.endsStop)
               || (joined && (-amount > light || amount >= rules.states));
    }

    /// Removes the longest run of tokens that names a light, or else one token.
    QString takeName(Text &text) const
    {
        const Token first = takeToken(text);
        QString name = stringOf(first.bare());
        if (!m_hasLongNames || first.kind == Token::Quoted)
            return name;
        for (Text rest = text; !rest.empty() && between(first.text, rest).size() < longestName;) {
            if (const QString longer = stringOf(spanOf(first, takeToken(rest))).simplified();
                find(longer)) {
                name = longer;
                text = rest;
            }
        }
        return name;
    }

    const Design &m_design;
    const std::vector<Cell> m_lights;
    const LightFinder m_finder;
    const bool m_hasLongNames = std::ranges::any_of(allNames(m_design), needsQuotes);
    std::set<NameStyle> m_styles;
};

std::vector<Wire> checkedWires(const std::map<Cell, Wire> &written, const Rules &rules, Text place)
{
    std::vector<Wire> wires;
    for (const auto &[light, wire] : written) {
        if (const auto error = checkWire(wire, rules))
            refuse(place, *error);
        if (wire.sets)
            wires.push_back(wire);
        else if (const int amount = rules.reduced(wire.amount); amount != 0)
            wires.push_back({light, amount});
    }
    return wires;
}

void checkButtonNames(const std::vector<Button> &buttons)
{
    QSet<QString> seen;
    for (const Button &button : buttons) {
        const auto error = checkDimensions(Shape::Levers, {1, int(seen.size()) + 1});
        const bool repeated = seen.contains(button.name.toCaseFolded());
        if (const auto fault =
                error ? error : checkNames(QStringList(repeated ? 2 : 1, button.name)))
            refuse(button.list, *fault);
        seen << button.name.toCaseFolded();
    }
}

Design onLights(Design design, const std::vector<Button> &buttons,
                const std::vector<std::vector<Wire>> &wires)
{
    Rules &rules = design.rules;
    const LightFinder finder(design);
    const NameStyle style = styleOfName(buttons.front().name);
    const bool takesNames = !design.appearance.hasNames() && style != NameStyle::Place;
    if (takesNames)
        nameCells(design, defaultNames(rules.lights(), style));
    Wiring &wiring = rules.reach.emplace<Wiring>();
    wiring.wires.resize(rules.size.cellCount());
    std::set<Cell> seen;
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        const Cell cell = *finder.find(buttons[i].name);
        if (!seen.insert(cell).second)
            refuse(buttons[i].list, givenTwice(textOf(nameOf(cell, design))));
        wiring.wires[rules.size.indexOf(cell)] = wires[i];
        if (takesNames)
            design.appearance.names[cell] = buttons[i].name;
    }
    return design;
}

Design asLevers(const Design &lamps, const std::vector<Button> &buttons,
                const std::vector<std::vector<Wire>> &wires, NameStyle style)
{
    Design design = lamps;
    Rules &rules = design.rules;
    rules = lampsAndLevers(lamps.rules.size, int(buttons.size()));
    rules.holes.insert(lamps.rules.holes.begin(), lamps.rules.holes.end());
    rules.states = lamps.rules.states;
    rules.endsStop = lamps.rules.endsStop;
    QStringList names =
        lamps.appearance.hasNames() ? allNames(lamps) : defaultNames(lamps.rules.lights(), style);
    for (std::size_t i = 0; i < buttons.size(); ++i) {
        std::get<Wiring>(rules.reach).wires[lamps.rules.size.cellCount() + i] = wires[i];
        names << buttons[i].name;
    }
    nameCells(design, names);
    return design;
}

} // namespace

Error unknownLight(const QString &name, const Design &design)
{
    constexpr int mostListed = 8;
    QStringList names = !design.appearance.hasNames()
                            ? defaultNames(design.rules.lights(), NameStyle::Number)
                            : allNames(design);
    if (names.size() > mostListed)
        names = names.first(mostListed - 2) << "…" << names.back();
    static const QRegularExpression unprintable(R"(\p{C})");
    return {Errors::tr("There is no light “%1”. The lights are %2.")
                .arg(name.left(longestName).replace(unprintable, "?"), names.join(", "))};
}

Error idleSelf()
{
    return {Errors::tr("“self” has no effect here. It needs edges, or buttons that are lights.")};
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

QStringList nodesOf(const std::vector<Edge> &edges, int count)
{
    QStringList nodes;
    for (const auto &[from, to] : edges) {
        for (const QString &name : {stringOf(from), stringOf(to)}) {
            if (nodes.contains(name, Qt::CaseInsensitive))
                continue;
            nodes << name;
            const auto error = checkDimensions(Shape::Network, {int(nodes.size()), 1});
            if (const auto fault = error ? error : checkNames({name}))
                refuse(to, *fault);
        }
    }
    // With a start, letters and numbers count along it, and so a node may have no edge.
    const std::vector<Cell> places =
        Rules::classic({std::clamp(count, 1, infoOf(Shape::Network).longest), 1}).lights();
    QStringList all = defaultNames(places, styleOfName(nodes.front()));
    if (count > nodes.size()
        && std::ranges::all_of(nodes, [&](const QString &node) { return all.contains(node); }))
        return all;
    return inCountingOrder(nodes);
}

Design withEdges(Design design, const std::vector<Edge> &edges, bool changesItself)
{
    Rules &rules = design.rules;
    const LightFinder finder(design);
    std::vector<std::set<Cell>> joined(rules.size.cellCount());
    for (const Edge &edge : edges) {
        const auto find = [&](const QString &name) {
            const std::optional<Cell> node = finder.find(name);
            if (!node)
                refuse(edge.to, unknownLight(name, design));
            return *node;
        };
        const Cell from = find(stringOf(edge.from));
        const Cell to = find(stringOf(edge.to));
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
    return design;
}

Design withButtons(Design design, const Statements &statements, const ReadOptions &options)
{
    Rules &rules = design.rules;
    rules.bothWays = options.rules.bothWays.value_or(false);
    rules.endsStop = options.rules.endsStop.value_or(false);
    const std::optional<bool> changesItself = options.changesItself;
    const std::vector<Button> buttons = withoutSharedKinds(statements.buttons, design);
    checkButtonNames(buttons);
    ButtonReader reader(design);
    std::vector<std::vector<Wire>> wires;
    bool allAreLights = true;
    bool listsItself = false;
    for (const Button &button : buttons) {
        std::map<Cell, Wire> written = reader.wiresOf(button);
        const std::optional<Cell> own = reader.find(button.name);
        allAreLights = allAreLights && own;
        listsItself = listsItself || (own && written.contains(*own));
        if (changesItself == true && !own)
            refuse(button.list, unknownLight(button.name, design));
        if (changesItself == true)
            written.emplace(*own, Wire{*own});
        wires.push_back(checkedWires(written, rules, button.list));
    }

    // Buttons A and B for lights 1 and 2 are levers, although A also stands for 1.
    const NameStyle style = styleOfName(buttons.front().name);
    const std::optional<Shape> shape = options.rules.shape;
    const bool namedAlike =
        reader.styles().contains(style)
        || (reader.styles().empty() && allNames(design).contains(buttons.front().name));
    const bool sameNames = allAreLights && shape != Shape::Levers
                           && (!hasCountingNames(design) || namedAlike || changesItself);
    if (const Setting *self = statements.setting(Key::Self); self && !sameNames)
        refuse(self->line, idleSelf());
    if (sameNames && !listsItself && !changesItself)
        throw asking(questions::ownLight(options), buttons.front().list.data());
    // Four numbered buttons for six numbered lights are more likely levers too.
    const bool needsOwnLights = changesItself == true || shape || !options.rules.locked.isEmpty()
                                || options.rules.order > PressOrder::Any
                                || statements.setting(Key::Locked)
                                || (statements.setting(Key::Presses)
                                    && valueOf(*statements.setting(Key::Presses)) != "any");
    const bool couldBeLevers =
        style == NameStyle::Number && std::ssize(buttons) != rules.lightCount() && !needsOwnLights;
    if (sameNames && !couldBeLevers)
        return onLights(std::move(design), buttons, wires);
    return asLevers(design, buttons, wires,
                    reader.styles().empty() ? NameStyle::Number : *reader.styles().begin());
}

} // namespace lightsout::parse
