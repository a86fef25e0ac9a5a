#include "tests/support/any_puzzle.h"

#include "core/board/naming.h"
#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"
#include "core/formats/reader.h"
#include "tests/support/exhaustive.h"

#include <climits>
#include <unordered_map>
#include <unordered_set>

namespace lightsout::test {

namespace {

Wiring randomWiring(const Rules &rules, Random &random)
{
    const bool symmetric = rules.shape != Shape::Levers && random.below(2) == 0;
    const bool changesItself = random.below(4) > 0;
    std::map<std::pair<Cell, Cell>, int> amounts;
    for (const Cell button : rules.possibleButtons()) {
        for (const Cell light : rules.lights()) {
            const bool wired = symmetric && light == button ? changesItself : random.below(3) == 0;
            const int amount = random.below(2) == 0 ? 1 : 1 + random.below(rules.states - 1);
            amounts[{button, light}] =
                symmetric && light < button ? amounts[{light, button}] : (wired ? amount : 0);
        }
    }
    Wiring wiring{std::vector<std::vector<Wire>>(rules.size.cellCount())};
    for (const auto &[ends, amount] : amounts) {
        if (amount != 0)
            wiring.wires[rules.size.indexOf(ends.first)].push_back(
                {ends.second, reducedAmount(amount, rules.states)});
    }
    return wiring;
}

Rules randomShape(int states, Random &random)
{
    // The positions have to stay few enough to list.
    const int most = states == 2 ? 10 : (states <= 4 ? 6 : 4);
    const auto upTo = [&](int limit) { return 1 + random.below(limit); };
    const int kind = random.below(5);
    if (kind == 0 && states <= 3)
        return withStates(rulesOfShape(Shape::Hexagon, {2, 1}), states);
    if (kind <= 1) {
        const int width = upTo(4);
        return randomRules({width, upTo(most / width)}, states, random);
    }
    const Size dimensions{upTo(most), kind == 2 ? upTo(most) : 1};
    Rules rules = withStates(
        rulesOfShape(kind == 2 ? Shape::Levers : (kind == 3 ? Shape::Network : Shape::Grid),
                     dimensions),
        states);
    rules.reach = randomWiring(rules, random);
    return rules;
}

void addNames(Design &design, Random &random)
{
    const Rules &rules = design.rules;
    QStringList awkward{"red lever", "and",      "start", "7",    "a-b",  "x: y", "B",
                        "门",        "<b>z</b>", "# no",  "r1c1", "adds", "1, 2", "é+1"};
    for (const Cell cell : rules.size.cells()) {
        if (rules.hasCell(cell) && random.below(2) == 0 && !awkward.isEmpty())
            design.appearance.names[cell] = awkward.takeAt(random.below(int(awkward.size())));
        else
            design.appearance.names.erase(cell);
    }
    fillInNames(design);
}

Board randomValues(const Rules &rules, Random &random)
{
    Board board = rules.darkBoard();
    for (const Cell light : rules.lights())
        board.set(light, random.below(rules.states));
    return board;
}

/// The rules once more, on a string with a character for each cell.
class PlainPositions
{
public:
    explicit PlainPositions(const Puzzle &puzzle) : m_puzzle(puzzle), m_rules(puzzle.rules)
    {
        for (const Cell button : m_rules.buttons()) {
            m_moves.emplace_back(button, m_rules.wiresOf(button));
            if (m_rules.bothWays)
                m_moves.emplace_back(Press(button, -1), m_rules.wiresOf(button));
        }
        for (const Cell light : m_rules.lights()) {
            if (!m_rules.uncounted.contains(light))
                m_counted.push_back(light);
        }
    }

    int moveCount() const { return int(m_moves.size()); }

    std::string start() const
    {
        std::string digits;
        for (const Cell cell : m_rules.size.cells())
            digits += char(m_puzzle.initial.at(cell));
        return digits;
    }

    bool isGoal(const std::string &digits) const
    {
        return std::ranges::all_of(m_counted, [&, this](Cell light) {
            return valueOf(digits, light)
                   == (m_puzzle.goal.isOneBoard() ? m_puzzle.goal.board().at(light)
                                                  : valueOf(digits, m_counted.front()));
        });
    }

    /// Empty if the move is not allowed after this many presses.
    std::optional<std::string> after(std::string digits, int move, int presses) const
    {
        const auto &[press, wires] = m_moves[move];
        const bool darkTurn =
            m_rules.order == PressOrder::Alternate && presses % 2 != int(m_puzzle.darkFirst);
        if (m_rules.order != PressOrder::Any && (valueOf(digits, press.button) == 0) != darkTurn)
            return std::nullopt;
        for (const auto &[light, amount, sets] : wires) {
            const int value = sets ? amount : valueOf(digits, light) + press.direction * amount;
            if (m_rules.endsStop && (value < 0 || value >= m_rules.states))
                return std::nullopt;
            digits[m_rules.size.indexOf(light)] = char((value + m_rules.states) % m_rules.states);
        }
        return digits;
    }

private:
    int valueOf(const std::string &digits, Cell cell) const
    {
        return std::uint8_t(digits[m_rules.size.indexOf(cell)]);
    }

    const Puzzle &m_puzzle;
    const Rules &m_rules;
    std::vector<std::pair<Press, std::vector<Wire>>> m_moves;
    std::vector<Cell> m_counted;
};

} // namespace

Puzzle anyPuzzle(Random &random)
{
    Rules rules = randomShape(random.below(2) == 0 ? 2 : 3 + random.below(4), random);
    const std::vector<Cell> lights = rules.lights();
    if (rules.shape != Shape::Levers && random.below(3) == 0)
        rules.locked = {lights[random.below(int(lights.size()))]};
    if (rules.shape != Shape::Levers && rules.states == 2)
        rules.order = PressOrder(random.below(3));
    Design design(rules);
    if (random.below(4) == 0)
        addNames(design, random);
    const QList<QStringList> stateNames{{"north", "east", "south", "west", "ne", "sw"},
                                        {"12", "3", "6", "9", "1", "0"},
                                        {"on", "off", "x", "🔥", "same", "half-open"}};
    if (random.below(4) == 0)
        design.appearance.stateNames = stateNames[random.below(3)].first(rules.states);
    design.appearance.arrows = random.below(5) == 0;

    const int goal = random.below(3);
    Puzzle puzzle{design, randomValues(rules, random),
                  goal == 0 ? randomValues(rules, random) : rules.darkBoard()};
    if (goal == 1)
        puzzle.setGoal(Goal::Kind::Same);
    puzzle.darkFirst = rules.order == PressOrder::Alternate && random.below(4) == 0;
    // Most random boards are impossible under some of these rules.
    if (random.below(2) == 0) {
        puzzle.initial = puzzle.goal.board();
        for (const Cell button : rules.buttons())
            rules.press(puzzle.initial, button, random.below(rules.states));
    }
    return puzzle;
}

Puzzle anyDialPuzzle(Random &random)
{
    Puzzle puzzle = anyPuzzle(random);
    Rules &rules = puzzle.rules;
    if (rules.lightCount() <= 2 && rules.order == PressOrder::Any && random.below(2) == 0) {
        const Design larger = withStates(puzzle.design(), 7 + random.below(maxStates - 6));
        puzzle = puzzle.carriedOver(larger, randomValues(larger.rules, random));
    }
    rules.endsStop = random.below(2) == 0;
    const bool sets = random.below(4) == 0;
    rules.bothWays = !sets && random.below(3) > 0;
    for (const Cell button : rules.possibleButtons()) {
        for (const Wire &wire : rules.wiresOf(button)) {
            if (sets && random.below(3) == 0)
                setWire(rules, button, {wire.light, random.below(rules.states), true});
            else if (rules.endsStop && std::holds_alternative<Wiring>(rules.reach)
                     && random.below(4) == 0)
                setWire(
                    rules, button,
                    {wire.light, wire.amount + (wire.amount > 0 ? -rules.states : rules.states)});
        }
    }
    if (puzzle.goal.isOneBoard() && random.below(3) == 0) {
        for (const Cell light : rules.lights()) {
            if (random.below(2) == 0 && std::ssize(rules.uncounted) + 1 < rules.lightCount())
                rules.uncounted.insert(light);
        }
    }
    // Where ends stop, most goals are out of reach.
    if (puzzle.goal.isOneBoard() && random.below(3) > 0) {
        Game game(puzzle);
        for (int presses = 0; presses < 40; ++presses)
            game.press({rules.size.cellAt(random.below(int(rules.size.cellCount()))),
                        1 - 2 * random.below(2)});
        puzzle.goal = game.lights();
    }
    if (puzzle.goal.isOneBoard())
        puzzle.goal = rules.counted(puzzle.goal.board());
    return puzzle;
}

Puzzle randomLock(int plates, int positions, Random &random)
{
    Rules rules{.size = {plates, 1}, .states = positions, .bothWays = true, .endsStop = true};
    for (const Cell plate : rules.size.cells()) {
        std::vector<Wire> wires;
        for (const Cell other : rules.size.cells()) {
            if (other == plate)
                wires.push_back({other});
            else if (random.below(3) == 0)
                wires.push_back({other, 1 - 2 * random.below(2)});
        }
        setWires(rules, plate, wires);
    }
    const Board goal = rules.uniformBoard(positions / 2);
    Puzzle lock(rules, goal, goal);
    for (int pushes = 0; pushes < 20'000; ++pushes) {
        const Press push({0, random.below(plates)}, 1 - 2 * random.below(2));
        if (!rules.blockingLight(lock.initial, push))
            rules.press(lock.initial, push.button, push.direction);
    }
    return lock;
}

std::optional<std::pair<int, int>> shortestByPositions(const Puzzle &puzzle)
{
    const PlainPositions positions(puzzle);
    // For each position of a level and the move that led there: the fewest steps.
    using Level = std::unordered_map<std::string, std::map<int, int>>;
    Level level{{positions.start(), {{-1, 0}}}};
    std::array<std::unordered_set<std::string>, 2> seen;
    const bool alternates = puzzle.rules.order == PressOrder::Alternate;
    for (int presses = 0; !level.empty(); ++presses) {
        std::optional<int> fewestSteps;
        for (const auto &[digits, byMove] : level) {
            seen[alternates ? presses % 2 : 0].insert(digits);
            if (positions.isGoal(digits))
                fewestSteps = std::min(fewestSteps.value_or(INT_MAX),
                                       std::ranges::min(byMove | std::views::values));
        }
        if (fewestSteps)
            return std::pair(presses, *fewestSteps);
        for (const auto &[digits, byMove] : std::exchange(level, {})) {
            const int afterAChange = std::ranges::min(byMove | std::views::values) + 1;
            for (int move = 0; move < positions.moveCount(); ++move) {
                const std::optional<std::string> next = positions.after(digits, move, presses);
                if (next && !seen[alternates ? (presses + 1) % 2 : 0].contains(*next)) {
                    const int steps = byMove.contains(move)
                                          ? std::min(byMove.at(move), afterAChange)
                                          : afterAChange;
                    int &best = level[*next].try_emplace(move, steps).first->second;
                    best = std::min(best, steps);
                }
            }
        }
    }
    return std::nullopt;
}

std::optional<int> fewestByPositions(const Puzzle &puzzle)
{
    const auto shortest = shortestByPositions(puzzle);
    return shortest ? std::optional(shortest->first) : std::nullopt;
}

bool wins(const Puzzle &puzzle, const std::vector<Press> &presses)
{
    Game game(puzzle);
    return std::ranges::all_of(presses,
                               [&](Press press) { return !game.isAtGoal() && game.press(press); })
           && game.isAtGoal();
}

bool rulesOutEveryGoal(const Board &witness, const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const auto sumOf = [&](const Board &lights) {
        return weightedSum(witness, lights) % rules.states;
    };
    return std::ranges::none_of(
               puzzle.goals(),
               [&](const Board &goal) { return sumOf(goal) == sumOf(puzzle.initial); })
           && std::ranges::all_of(rules.buttons(), [&](Cell button) {
                  Board lights = rules.darkBoard();
                  rules.press(lights, button);
                  return sumOf(lights) == 0;
              });
}

std::vector<std::pair<QString, Rules>> sweptRules(int longestSide)
{
    std::vector<std::pair<QString, Rules>> all;
    for (const auto &[key, reach] : namedReaches()) {
        for (const bool wrap : std::holds_alternative<RowAndColumn>(reach)
                                   ? std::vector{false}
                                   : std::vector{false, true}) {
            for (int side = 3; side <= longestSide; ++side) {
                for (int states = 2; states <= 6; ++states)
                    all.emplace_back(
                        QString("%1%2 %3 x %3, %4 states")
                            .arg(key, wrap ? " wrapped" : "")
                            .arg(side)
                            .arg(states),
                        Rules{
                            .size = {side, side}, .states = states, .wrap = wrap, .reach = reach});
            }
        }
    }
    return all;
}

Puzzle described(const QByteArray &text)
{
    const auto loaded = readGame(text);
    if (!loaded)
        qFatal("%s", qPrintable(describe(loaded.error())));
    return loaded->game.puzzle();
}

} // namespace lightsout::test
