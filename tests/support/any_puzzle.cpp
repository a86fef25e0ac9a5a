#include "tests/support/any_puzzle.h"

#include "core/board/naming.h"
#include "core/board/presets.h"
#include "core/board/reshape.h"
#include "core/formats/reader.h"
#include "tests/support/exhaustive.h"

#include <deque>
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

std::optional<int> fewestByPositions(const Puzzle &puzzle)
{
    const Rules &rules = puzzle.rules;
    const std::vector<Cell> lights = rules.lights();
    const auto numberOf = [&](Cell light) {
        return std::ranges::find(lights, light) - lights.begin();
    };
    const auto digitsOf = [&](const Board &board) {
        std::string digits;
        for (const Cell light : lights)
            digits += char(board.at(light));
        return digits;
    };
    std::map<Cell, std::vector<Wire>> wires;
    for (const Cell button : rules.possibleButtons())
        wires[button] = rules.wiresOf(button);

    const std::string goal = digitsOf(puzzle.goal.board());
    std::deque<std::pair<std::string, int>> queue{{digitsOf(puzzle.initial), 0}};
    std::array<std::unordered_set<std::string>, 2> seen;
    for (; !queue.empty(); queue.pop_front()) {
        const auto &[digits, presses] = queue.front();
        if (puzzle.goalKind() == Goal::Kind::Same
                ? digits.find_first_not_of(digits.front()) == std::string::npos
                : digits == goal)
            return presses;
        const bool alternates = rules.order == PressOrder::Alternate;
        const bool darkTurn = alternates && presses % 2 != int(puzzle.darkFirst);
        for (const auto &[button, ofButton] : wires) {
            if (ofButton.empty()
                || (rules.isOrdered() && (digits[numberOf(button)] == 0) != darkTurn))
                continue;
            std::string next = digits;
            for (const auto &[light, amount] : ofButton)
                next[numberOf(light)] =
                    char((next[numberOf(light)] + amount + rules.states) % rules.states);
            if (seen[alternates ? presses % 2 : 0].insert(next).second)
                queue.emplace_back(next, presses + 1);
        }
    }
    return std::nullopt;
}

bool wins(const Puzzle &puzzle, const std::vector<Cell> &presses)
{
    Game game(puzzle);
    return std::ranges::all_of(presses,
                               [&](Cell button) { return !game.isAtGoal() && game.press(button); })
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
