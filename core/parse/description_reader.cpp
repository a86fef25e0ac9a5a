#include "core/parse/description_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/board_reader.h"
#include "core/parse/prose.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"
#include "core/parse/state_names.h"
#include "core/parse/wiring_reader.h"

#include <QRegularExpression>

namespace lightsout::parse {

namespace {

/// Reads a board that is part of a longer text, and counts its lines as that does.
BareBoard boardIn(const Phrase &rows, ReadOptions options)
{
    options.rowIsStrip = true;
    Reading<BareBoard> read = readBoardText(textOf(rows.text), options);
    if (!read) {
        Refusal refusal{.error = read.error(), .question = read.question()};
        refusal.error.line = rows.line + std::max(read.error().line - 1, 0);
        refusal.error.column = 0;
        if (read.error().kind == Error::Kind::NoBoard && options.rules.chosenStateNames().isEmpty())
            refusal.error = {
                Errors::tr("These words are not values. If they are the states, name those in the "
                           "order of a press, as in “states: north east south west”."),
                Error::Kind::Other, refusal.error.line};
        if (refusal.question)
            refusal.question->cause = refusal.error;
        throw Refusal(refusal);
    }
    BareBoard board = read.take();
    for (PassedOver &part : board.passedOver)
        part.line += rows.line - 1;
    return board;
}

/// "up" for "all up", in lower case. Empty for any text with more to it.
QString soleWordOf(const Phrase &phrase)
{
    static const QRegularExpression form(
        R"(^(?:(?:turn|make|all|every|the|them|lights?|lamps?|are|face|facing|to)\s+)*(\p{L}[-\p{L}\d]*|[^\s\p{L}]|\d\d)\.?$)",
        QRegularExpression::CaseInsensitiveOption);
    return form.match(phrase.text.left(judgedLength).trimmed()).captured(1).toLower();
}

/// The state in a phrase such as "on" or "all up".
std::optional<int> uniformState(const Phrase &phrase, const Rules &rules)
{
    const QString word = soleWordOf(phrase);
    if (word.isEmpty())
        return std::nullopt;
    if (const std::optional<int> named = stateNamed(word, rules.stateNames))
        return named;
    if (QStringList{"off", "out", "dark", "on", "lit"}.contains(word))
        return int(word == "on" || word == "lit");
    const bool isState = word.size() == 1 && word.front().isDigit() && rules.stateNames.isEmpty()
                         && word.toInt() < rules.states;
    return isState ? std::optional(word.toInt()) : std::nullopt;
}

/// The values as one row, in the order of the lights.
Phrase rowOfValues(const std::vector<Statements::Entry> &values, const Rules &named)
{
    const LightFinder finder(named);
    std::map<Cell, Phrase> byLight;
    for (const auto &[name, value, isVector] : values) {
        const std::optional<Cell> light = finder.find(name);
        if (!light)
            value.refuse(unknownLight(name, named));
        if (!byLight.emplace(*light, value).second)
            value.refuse(Errors::tr("The name “%1” is given twice.").arg(name));
    }
    Phrase row{{}, values.front().rest.line};
    for (const Cell light : named.lights()) {
        if (!byLight.contains(light))
            values.back().rest.refuse(
                Errors::tr("The light “%1” has no value.").arg(nameOf(light, named)));
        row.text += byLight[light].text + u' ';
    }
    return row;
}

/// Reads each value by itself first, so that an error names its line.
BareBoard boardOfValues(const std::vector<Statements::Entry> &values, const Rules &named,
                        ReadOptions options)
{
    options.size.reset();
    for (const Statements::Entry &value : values) {
        if (boardIn(value.rest, options).lights.size().cellCount() != 1)
            value.rest.refuse(
                Errors::tr("A light has one value, from the first state to the last."));
    }
    return boardIn(rowOfValues(values, named), options);
}

Rules namedRow(const QStringList &names, const Phrase &place)
{
    Rules rules = Rules::classic({int(names.size()), 1});
    const auto error = checkLimits(rules.size, false, 0);
    if (const auto fault = error ? error : checkNames(names))
        place.refuse(*fault);
    nameCells(rules, names);
    return rules;
}

class Describer
{
public:
    Describer(const Statements &statements, ReadOptions options)
        : m_statements(statements)
        , m_options(std::move(options))
        , m_passedOver(statements.passedOver)
    {
    }

    DescribedPuzzle read()
    {
        for (const Phrase &remark : m_statements.remarks) {
            // "Levers:" is a heading.
            const bool isHeading = remark.text.endsWith(u':') && !remark.text.contains(u' ');
            if (!isHeading && statesRule(textOf(remark.text), 0))
                remark.refuse(notUnderstood());
        }
        const ReadOptions given = m_options;
        for (const char *key :
             {"states", "self", "look", "shape", "pattern", "wrap", "presses", "locked"})
            applySetting(m_statements, key, m_options);
        const BareBoard start = readStart();
        const Rules rules = withSettings(wired(start.rules), given);
        Puzzle puzzle = m_options.rules.puzzleUnder(rules, start.lights);
        const Phrase *order = m_statements.setting("presses");
        puzzle.darkFirst = order && order->text.toLower() == darkFirstWords;
        addGoal(puzzle, start.rules);
        passOverRemarks(rules, start.rules);
        return {std::move(puzzle), std::move(m_passedOver)};
    }

private:
    Phrase firstLine() const { return {{}, m_statements.firstLine}; }
    bool hasWiring() const { return !m_statements.buttons.empty() || !m_statements.edges.empty(); }

    void notePassedOver(const std::vector<PassedOver> &parts)
    {
        m_passedOver.insert(m_passedOver.end(), parts.begin(), parts.end());
    }

    /// The lights with their values, and with their names if they have any.
    BareBoard readStart()
    {
        const Statements::Position &start = m_statements.start;
        if (start.rows && !start.values.empty())
            start.values.front().rest.refuse(Errors::tr("“%1” is given twice.").arg("start"));
        ReadOptions options = m_options;
        options.longestSide = hasWiring() ? 0 : options.longestSide;
        // "all on" needs names or edges to say how many lights there are.
        const Rules states{.states = options.rules.chosenStates().value_or(2),
                           .stateNames = options.rules.chosenStateNames()};
        const bool counted = m_statements.setting("lights") || !m_statements.edges.empty();
        const std::optional<int> uniform =
            start.rows && counted && !isDigit(firstCharacter(trimmed(textOf(start.rows->text))))
                ? uniformState(*start.rows, states)
                : std::nullopt;
        std::optional<BareBoard> board =
            start.rows && !uniform ? std::optional(boardIn(*start.rows, options)) : std::nullopt;
        const std::optional<int> count =
            board ? std::optional(
                        int(std::min<std::int64_t>(board->rules.lightCount(), maxCells + 1)))
                  : std::nullopt;

        const auto [names, place] = lightNames(count);
        const Rules named = names.isEmpty() ? Rules() : namedRow(names, place);
        if (!start.values.empty())
            board = boardOfValues(start.values, named, options);
        else if (!board && !names.isEmpty() && (uniform || !m_statements.edges.empty()))
            board = uniformRow(named.size, uniform.value_or(1));
        if (!board)
            firstLine().refuse(
                Errors::tr("The puzzle has no start. Add a line such as “start: 1 0 1”."));
        if (!nameCells(board->rules, names)) {
            (start.rows ? *start.rows : place)
                .refuse(Errors::tr("The start has %Ln value(s), but there are %L1 lights.", nullptr,
                                   int(board->rules.lightCount()))
                            .arg(names.size()));
        }
        notePassedOver(board->passedOver);
        return *board;
    }

    BareBoard uniformRow(Size size, int state) const
    {
        const Rules rules{.size = size, .states = m_options.rules.chosenStates().value_or(2)};
        return {rules.uniformBoard(state), rules};
    }

    /// The names, and the line that gives them. `count` is the length of any start.
    std::pair<QStringList, Phrase> lightNames(std::optional<int> count) const
    {
        const Phrase *listed = m_statements.setting("lights");
        // A single number counts the lights.
        if (listed && listed->text.toInt() > 0 && count && listed->text.toInt() != *count)
            listed->refuse(
                Errors::tr("The start has %Ln value(s), but there are %L1 lights.", nullptr, *count)
                    .arg(listed->text.toInt()));
        if (listed && listed->text.toInt() <= 0 && !namesIn(*listed).isEmpty())
            return {namesIn(*listed), *listed};
        QStringList names;
        for (const Statements::Entry &value : m_statements.start.values) {
            names << value.name;
            if (names.size() > maxCells || names.count(value.name) > 1)
                break;
        }
        if (!names.isEmpty())
            return {inCountingOrder(names), m_statements.start.values[names.size() - 1].rest};
        if (!m_statements.edges.empty())
            return {nodesOf(m_statements.edges, count), m_statements.edges.front().rest};
        return {};
    }

    Rules wired(const Rules &lights) const
    {
        const Statements &found = m_statements;
        if (!found.edges.empty() && !found.buttons.empty())
            found.buttons.front().rest.refuse(
                Errors::tr("Give either edges or a line for each button, not both."));
        if (!found.edges.empty())
            return withEdges(lights, found, m_options.changesItself.value_or(true));
        if (!found.buttons.empty())
            return withButtons(lights, found, m_options);
        if (const Phrase *self = found.setting("self"))
            self->refuse(Errors::tr("“self” needs edges, or a line for each button."));
        return lights;
    }

    /// Adds one setting after another, so that a conflict is blamed on the line that brings it.
    Rules withSettings(const Rules &rules, ReadOptions options) const
    {
        const Phrase wiring =
            m_statements.buttons.empty() ? firstLine() : m_statements.buttons.front().rest;
        if (hasWiring()) {
            if (options.rules.reach || m_statements.setting("pattern"))
                wiring.refuse(
                    Errors::tr("A puzzle with its own wiring cannot have a pattern too."));
            options.rules.reach = rules.reach;
        }
        applySetting(m_statements, "states", options);
        applySetting(m_statements, "shape", options);
        const Phrase *shape = m_statements.setting("shape");
        const bool isOtherShape =
            rules.shape != Shape::Grid && options.rules.shape.value_or(rules.shape) != rules.shape;
        if (isOtherShape || (shape && shape->text.toLower() == "ring" && rules.size.height > 1))
            (shape ? *shape : wiring)
                .refuse(Errors::tr("The start and the buttons do not make this shape."));

        Result<Rules> result = options.rules.appliedTo(rules);
        if (!result)
            (shape ? *shape : wiring).refuse(result.error());
        for (const char *key : {"look", "pattern", "wrap", "presses", "locked"}) {
            applySetting(m_statements, key, options);
            const Phrase *line = m_statements.setting(key);
            if (!line)
                continue;
            result = options.rules.appliedTo(rules);
            if (!result)
                line->refuse(result.error());
        }
        if (const auto error = checkStoredSize(*result, result->isClassic(), options.longestSide))
            firstLine().refuse(*error);
        return result.take();
    }

    void addGoal(Puzzle &puzzle, const Rules &lights)
    {
        const Statements::Position &goal = m_statements.goal;
        if (goal.rows && !goal.values.empty())
            goal.values.front().rest.refuse(Errors::tr("“%1” is given twice.").arg("goal"));
        if (goal.isGiven())
            notePassedOver(readGoal(goal.rows ? *goal.rows : rowOfValues(goal.values, lights),
                                    puzzle, m_options));
        else if (const Phrase *empty = m_statements.setting("goal"))
            empty->refuse(Errors::tr(
                "The goal is missing. It can be off, on, same, or values as for the start."));
    }

    /// A title may mention one name, as "Level 3" does. Any other mention may be a rule, and so
    /// may a word such as "all" or "only".
    void passOverRemarks(const Rules &rules, const Rules &lights)
    {
        static const QRegularExpression word(R"(\w+)",
                                             QRegularExpression::UseUnicodePropertiesOption);
        const LightFinder finder = m_statements.remarks.empty() || lights.lightCount() > maxCells
                                       ? LightFinder()
                                       : LightFinder(lights);
        const QStringList names = allNames(rules);
        static const QRegularExpression cue(
            "^(?:same|all|every|each|only|must|needs?|goal|lit|wraps?|wrapped|circle|ring|press(?:"
            "ed|es)?|neighbou?rs?|locked)$",
            QRegularExpression::CaseInsensitiveOption);
        for (const Phrase &remark : m_statements.remarks) {
            int mentions = remark.line < m_statements.firstLine ? 0 : 1;
            for (const QRegularExpressionMatch &match : word.globalMatch(remark.text)) {
                const QString name = match.captured();
                if (name.contains(cue)
                    || (name.size() > 1 && !name.front().isDigit()
                        && stateNamed(name, rules.stateNames)))
                    mentions += 2;
                else if (names.contains(name) || (name == name.toUpper() && finder.find(name)))
                    ++mentions;
            }
            if (mentions > 1)
                remark.refuse(notUnderstood());
            m_passedOver.push_back(passedOver(textOf(remark.text), remark.line));
        }
        std::ranges::sort(m_passedOver, {},
                          [](const PassedOver &part) { return std::pair(part.line, part.text); });
    }

    const Statements &m_statements;
    ReadOptions m_options;
    std::vector<PassedOver> m_passedOver;
};

} // namespace

DescribedPuzzle puzzleFrom(const Statements &statements, const ReadOptions &options)
{
    return Describer(statements, options).read();
}

std::vector<PassedOver> readGoal(const Phrase &goal, Puzzle &puzzle, const ReadOptions &options)
{
    const Rules &rules = puzzle.rules;
    const QString word = soleWordOf(goal);
    const std::optional<int> state = uniformState(goal, rules);
    if (word == "same" && !state)
        puzzle.setGoalAllSame();
    else if (state)
        puzzle.setGoal(rules.uniformBoard(*state));
    if (state || word == "same")
        return {};

    RuleChoice choice{.states = rules.states, .stateNames = rules.stateNames, .shape = rules.shape};
    const BareBoard board =
        boardIn(goal, {.on = options.on, .rules = choice, .longestSide = options.longestSide});
    const std::optional<Board> fitted = asGoalUnder(rules, board.lights, board.rules);
    if (!fitted) {
        goal.refuse(Errors::tr("The goal does not have the lights of the start. It has %Ln "
                               "value(s), for %L1 lights.",
                               nullptr, int(board.rules.lightCount()))
                        .arg(rules.lightCount()));
    }
    puzzle.setGoal(*fitted);
    return board.passedOver;
}

} // namespace lightsout::parse
