#include "core/parse/description_reader.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"
#include "core/parse/board_reader.h"
#include "core/parse/questions.h"
#include "core/parse/refusal.h"
#include "core/parse/settings.h"
#include "core/parse/wiring_reader.h"

namespace lightsout::parse {

namespace {

/// Reads a board that is part of a description. An error without a place names its first row.
BareBoard boardIn(const Segments &rows, ReadOptions options)
{
    options.rowIsStrip = true;
    try {
        return readBoard(rows, options);
    } catch (Refusal &refusal) {
        if (!refusal.place)
            refusal.place = rows.list.front().text.data();
        throw;
    }
}

/// The state that a word such as "on" or "up" stands for.
std::optional<int> uniformState(Text word, int states, const QStringList &names)
{
    const std::optional<int> value = valueNamed(word, states, names);
    if (value >= states)
        refuse(word, valueTooHigh(*value, states));
    return value;
}

/// Values such as "A = 1" as one row, in the order of the lights.
BareBoard boardOfValues(const std::vector<Entry> &values, const Design &named, ReadOptions options)
{
    const LightFinder finder(named);
    std::map<Cell, Text> byLight;
    for (const Entry &value : values) {
        const std::optional<Cell> light = finder.find(bareName(value.name));
        if (!light)
            refuse(value.line, unknownLight(bareName(value.name), named));
        if (!byLight.emplace(*light, value.rest).second)
            refuse(value.line, givenTwice(value.name));
        const QString word = stringOf(value.rest);
        if (word == "#"
            || (word.toInt() >= std::max(maxDigitStates, options.rules.chosenStates().value_or(2))
                && !stateNamed(word, options.rules.chosenStateNames())))
            refuse(value.line,
                   {Errors::tr("A light has one value, from the first state to the last.")});
    }
    // The values are read as a column, each where it stands, so that an error names its line.
    Segments column;
    for (const Cell light : named.rules.lights()) {
        if (!byLight.contains(light))
            refuse(values.back().line,
                   {Errors::tr("The light “%1” has no value.").arg(nameOf(light, named))});
        column.add(byLight[light]);
    }
    options.size = Size{1, int(column.list.size())};
    const BareBoard read = boardIn(column, options);
    BareBoard row{read, Board({options.size->height, 1}, read.rules.states)};
    row.rules.size = row.lights.size();
    row.rules.uncounted.clear();
    for (const Cell cell : options.size->cells()) {
        row.lights.set({0, cell.row}, read.lights.at(cell));
        if (read.rules.uncounted.contains(cell))
            row.rules.uncounted.insert({0, cell.row});
    }
    return row;
}

Error wrongLightCount(std::int64_t values, std::int64_t lights)
{
    return {
        Errors::tr("The start has %Ln value(s), but there are %L1 lights.", nullptr, int(values))
            .arg(lights)};
}

class Describer
{
public:
    Describer(const Statements &statements, ReadOptions options)
        : m_statements(statements)
        , m_options(std::move(options))
    {
    }

    Puzzle read()
    {
        // The start and the buttons cannot be read without these.
        for (const Key key : {Key::Ways, Key::Ends, Key::States, Key::Self, Key::Shape}) {
            if (const Setting *setting = m_statements.setting(key))
                applySetting(*setting, m_options);
        }
        const BareBoard start = readStart();
        const ReadOptions beforeWiring = m_options;
        const Design design = withSettings(wired(start));
        Puzzle puzzle = m_options.rules.puzzleUnder(design, start.lights);
        const Setting *order = m_statements.setting(Key::Presses);
        puzzle.darkFirst = order && valueOf(*order) == darkFirstWords;
        readGoal(m_statements.goal, puzzle, m_options);
        if (!m_options.countsFromZero && mayCountFromOne(puzzle))
            throw asking(questions::fromZeroOrOne(beforeWiring, puzzle.rules.states),
                         m_statements.goal.line.data());
        return puzzle;
    }

private:
    bool hasWiring() const { return !m_statements.buttons.empty() || !m_statements.edges.empty(); }

    /// The lights with their values, and with their names if they have any.
    BareBoard readStart() const
    {
        const Statements::Position &start = m_statements.start;
        ReadOptions options = m_options;
        options.longestSide = hasWiring() ? 0 : options.longestSide;
        const int states = options.rules.chosenStates().value_or(2);
        // "all on" needs names or edges to say how many lights there are.
        const bool isCounted = !m_statements.lightNames.isEmpty() || !m_statements.edges.empty();
        const bool isSingleDigit =
            start.word.size() == 1 && isDigit(start.word[0]) && !start.rows.list.empty();
        std::optional<int> uniform;
        if (isCounted && !isSingleDigit)
            uniform = uniformState(start.word, states, options.rules.chosenStateNames());

        const Setting *counted = m_statements.setting(Key::Lights);
        options.isOneLight =
            counted && (m_statements.lightNames.size() == 1 || valueOf(*counted) == "1");
        std::optional<BareBoard> board;
        if (!uniform && !start.rows.list.empty())
            board = boardIn(start.rows, options);
        const std::int64_t count = board ? board->rules.lightCount() : 0;
        const auto [names, place] = lightNames(int(std::min<std::int64_t>(count, maxCells + 1)));
        Design named(Rules::classic({std::max(int(names.size()), 1), 1}));
        const std::optional<Error> tooMany = checkLimits(named.rules.size, false, 0);
        if (const auto fault = tooMany ? tooMany : checkNames(names))
            refuse(place, *fault);
        nameCells(named, names);

        if (!start.values.empty()) {
            board = boardOfValues(start.values, named, options);
        } else if (uniform || (!board && start.line.empty() && !m_statements.edges.empty())) {
            named.rules.states = states;
            board = BareBoard{named, named.rules.uniformBoard(uniform.value_or(1))};
        }
        if (!board)
            refuse(start.line.empty() ? m_statements.statement : start.line,
                   {Errors::tr("The puzzle has no start. Add a line such as “start: 1 0 1”.")});
        if (!nameCells(*board, names))
            refuse(start.rows.list.empty() ? place : start.rows.list.front().text,
                   wrongLightCount(board->rules.lightCount(), names.size()));
        if (counted && m_statements.lightNames.isEmpty()
            && valueOf(*counted).toLongLong() != board->rules.lightCount())
            refuse(counted->line,
                   wrongLightCount(board->rules.lightCount(), valueOf(*counted).toLongLong()));
        return *board;
    }

    /// The names, and the place that gives them. `count` is the length of the start's rows, or 0.
    std::pair<QStringList, Text> lightNames(int count) const
    {
        const Setting *listed = m_statements.setting(Key::Lights);
        if (!m_statements.lightNames.isEmpty())
            return {m_statements.lightNames, listed ? listed->line : m_statements.statement};
        QStringList names;
        for (const Entry &value : m_statements.start.values) {
            names << bareName(value.name);
            if (names.size() > maxCells || names.count(names.back()) > 1)
                break;
        }
        if (!names.isEmpty())
            return {inCountingOrder(names), m_statements.start.values[names.size() - 1].rest};
        if (!m_statements.edges.empty())
            return {nodesOf(m_statements.edges, count), m_statements.edges.front().to};
        return {};
    }

    Design wired(const Design &lights) const
    {
        const Statements &found = m_statements;
        if (!found.edges.empty() && !found.buttons.empty())
            refuse(found.buttons.front().list,
                   {Errors::tr("Give either edges or a line for each button, not both.")});
        Design design = lights;
        if (!found.edges.empty())
            design = withEdges(lights, found.edges, m_options.changesItself.value_or(true));
        else if (!found.buttons.empty())
            design = withButtons(lights, found, m_options);
        refuseIdleSettings(design.rules);
        return design;
    }

    /// Whoever wrote a setting that has no effect meant another puzzle.
    void refuseIdleSettings(const Rules &rules) const
    {
        const Setting *self = m_statements.setting(Key::Self);
        if (self && !hasWiring())
            refuse(self->line, idleSelf());
        // Export writes "wrap: yes" and "self: no" for a wiring that was made on a wrapped grid.
        const Setting *wrap = m_statements.setting(Key::Wrap);
        const bool isGrid =
            rules.shapeInfo().isRectangle() && infoOf(m_options.rules.chosenShape()).isRectangle();
        if (wrap && (!isGrid || (hasWiring() && !(self && valueOf(*wrap) == "yes"))))
            refuse(wrap->line,
                   {Errors::tr(
                       "“wrap” has no effect here: it joins the edges of a grid with a pattern. "
                       "For values that do not go round from the last state to the first, write "
                       "“ends: stop”.")});
        const Setting *pattern = m_statements.setting(Key::Pattern);
        if (hasWiring() && (pattern || m_options.rules.reach))
            refuse(pattern ? pattern->line : m_statements.statement,
                   {Errors::tr("A puzzle with its own wiring cannot have a pattern too.")});
    }

    /// Adds one setting after another, so that a conflict is blamed on the line that brings it.
    Design withSettings(const Design &design)
    {
        const Rules &rules = design.rules;
        RuleChoice &choice = m_options.rules;
        if (hasWiring())
            choice.reach = rules.reach;
        const Setting *shape = m_statements.setting(Key::Shape);
        const Text shapeLine = shape ? shape->line : m_statements.statement;
        const bool isOtherShape =
            rules.shape != defaultShape && choice.shape.value_or(rules.shape) != rules.shape;
        if (isOtherShape || (shape && valueOf(*shape) == "ring" && rules.size.height > 1))
            refuse(shapeLine, {Errors::tr("The start and the buttons do not make this shape.")});

        Result<Design> result = choice.appliedTo(design);
        if (!result)
            refuse(shapeLine, result.error());
        for (const Key key : {Key::Look, Key::Pattern, Key::Wrap, Key::Presses, Key::Locked}) {
            const Setting *setting = m_statements.setting(key);
            if (!setting)
                continue;
            applySetting(*setting, m_options);
            result = choice.appliedTo(design);
            if (!result)
                refuse(setting->line, result.error());
        }
        if (result->appearance.form != Form::Tiles && result->form() == Form::Tiles)
            refuse(m_statements.setting(Key::Look)->line,
                   {Errors::tr("This look needs one short row of lights.")});
        if (const auto error = checkStoredSize(*result, m_options.longestSide))
            refuse(m_statements.statement, *error);
        return result.take();
    }

    const Statements &m_statements;
    ReadOptions m_options;
};

} // namespace

Puzzle puzzleFrom(const Statements &statements, const ReadOptions &options)
{
    return Describer(statements, options).read();
}

bool mayCountFromOne(const Puzzle &puzzle)
{
    constexpr int fewestPlates = 3;
    constexpr int fewestPositions = 5;
    const Rules &rules = puzzle.rules;
    return puzzle.isLock() && rules.endsStop && puzzle.appearance.stateNames.isEmpty()
           && rules.lightCount() >= fewestPlates && rules.states >= fewestPositions
           && rules.states % 2 == 1 && puzzle.goal.commonState(rules) == (rules.states + 1) / 2
           && std::ssize(puzzle.initial.litCells()) == rules.lightCount();
}

void readGoal(const Statements::Position &goal, Puzzle &puzzle, const ReadOptions &options)
{
    const Rules &rules = puzzle.rules;
    ReadOptions asStart;
    asStart.on = options.on;
    if (options.secondIsGoal)
        asStart.board = 1;
    asStart.rules.states = rules.states;
    asStart.rules.stateNames = puzzle.appearance.stateNames;
    asStart.rules.shape = rules.shape;
    asStart.longestSide = options.longestSide;
    asStart.isGoal = true;
    asStart.isOneLight = rules.lightCount() == 1;
    if (const std::optional<int> state =
            uniformState(goal.word, rules.states, puzzle.appearance.stateNames)) {
        puzzle.goal = rules.uniformBoard(*state);
    } else if (equalsIgnoringCase(goal.word, u"same")) {
        puzzle.setGoal(Goal::Kind::Same);
    } else if (!goal.values.empty() || !goal.rows.list.empty()) {
        const BareBoard board = goal.values.empty() ? boardIn(goal.rows, asStart)
                                                    : boardOfValues(goal.values, puzzle, asStart);
        if (!setWrittenGoal(puzzle, board.lights, board.rules)) {
            refuse(goal.line,
                   {Errors::tr("The goal does not have the lights of the start. It has %Ln "
                               "value(s), for %L1 lights.",
                               nullptr, int(board.rules.lightCount()))
                        .arg(rules.lightCount())});
        }
        if (const auto error = checkRules(rules))
            refuse(goal.line, *error);
    } else if (!goal.line.empty()) {
        refuse(goal.line,
               {Errors::tr(
                   "The goal is missing. It can be off, on, same, or values as for the start.")});
    }
}

} // namespace lightsout::parse
