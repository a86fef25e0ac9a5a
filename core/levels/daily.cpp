#include "core/levels/daily.h"

#include "core/board/reshape.h"
#include "core/board/wiring_edits.h"
#include "core/game/no_guessing.h"
#include "core/solve/plan.h"

namespace lightsout {

namespace {

/// What follows the date in an id.
constexpr std::array<const char *, dailyKinds.size()> idSuffixes{"", "-shape", "-reason"};

/// Each lever reaches the lamp above it, one close by, and any third.
Rules dailyLevers(Random &random)
{
    constexpr int lamps = 8;
    constexpr int levers = 7;
    Rules rules = rulesOfShape(Shape::Levers, {lamps, levers});
    for (int lever = 0; const Cell button : rules.possibleButtons()) {
        const std::set<int> columns{lever, (lever + 1 + random.below(2)) % lamps,
                                    random.below(lamps)};
        std::vector<Wire> wires;
        wires.reserve(columns.size());
        for (const int column : columns)
            wires.push_back({{0, column}});
        setWires(rules, button, wires);
        ++lever;
    }
    return rules;
}

/// A ring of nodes with a few short cuts.
Rules dailyNetwork(Random &random)
{
    constexpr int nodes = 10;
    std::vector<std::set<int>> reached(nodes);
    for (int node = 0; node < nodes; ++node) {
        const int shortCut = node % 3 == 0 ? 2 + random.below(3) : 0;
        for (const int step : {0, 1, shortCut}) {
            reached[node].insert((node + step) % nodes);
            reached[(node + step) % nodes].insert(node);
        }
    }
    Rules rules = rulesOfShape(Shape::Network, {nodes, 1});
    Wiring wiring;
    for (const std::set<int> &ofNode : reached) {
        wiring.wires.emplace_back();
        for (const int node : ofNode)
            wiring.wires.back().push_back({{0, node}});
    }
    rules.reach = wiring;
    return rules;
}

/// The rules of the weekday, and the par to aim at.
std::pair<Design, int> shapeOfDay(int dayOfWeek, Random &random)
{
    switch (dayOfWeek) {
    case Qt::Monday:
        return {Design({.size = {13, 1}, .wrap = true}), 5};
    case Qt::Tuesday:
        return {Design(dailyLevers(random)), 4};
    case Qt::Wednesday:
        return {Design(rulesOfShape(Shape::Hexagon, {3, 1})), 5};
    case Qt::Thursday:
        return {Design({.size = {6, 1}, .states = 4}, {.arrows = true}), 7};
    case Qt::Friday:
        return {Design(dailyNetwork(random)), 5};
    case Qt::Saturday:
        return {Design(rulesOfShape(Shape::Cube, {2, 1})), 5};
    default:
        return {Design({.size = {7, 7},
                        .holes = {{0, 0},
                                  {0, 1},
                                  {1, 0},
                                  {0, 5},
                                  {0, 6},
                                  {1, 6},
                                  {3, 3},
                                  {5, 0},
                                  {6, 0},
                                  {6, 1},
                                  {5, 6},
                                  {6, 5},
                                  {6, 6}}}),
                9};
    }
}

/// Makes random presses until they have no shorter solution, or for a number of tries. It asks the
/// solver for lengths only, so a better solver gives the same puzzle.
GeneratedPuzzle shapedPuzzle(int dayOfWeek, int seed)
{
    constexpr int tries = 40;
    Random random(seed);
    const auto [design, par] = shapeOfDay(dayOfWeek, random);
    const Rules &rules = design.rules;
    const ExactSolver solver(rules);
    GeneratedPuzzle best;
    for (int attempt = 0; attempt < tries && best.par < par; ++attempt) {
        std::vector<Cell> presses;
        for (const Cell button : rules.buttons())
            presses.insert(presses.end(), rules.states - 1, button);
        random.shuffle(presses);
        Puzzle puzzle{design, rules.darkBoard(), rules.darkBoard()};
        for (const Cell button : std::span(presses).first(par))
            rules.press(puzzle.initial, button, -1);
        if (const auto length = int(solvePuzzle(solver, puzzle).length()); length > best.par)
            best = {puzzle, length};
    }
    return best;
}

GeneratedPuzzle puzzleOfDay(DailyKind kind, int dayOfWeek, int seed)
{
    using enum Grade;
    constexpr std::array parsFromMonday{5, 6, 7, 8, 9, 11, 13};
    constexpr std::array gradesFromMonday{Easy, Medium, Medium, Hard, Hard, Expert, Expert};
    if (kind == DailyKind::Shaped)
        return shapedPuzzle(dayOfWeek, seed);
    if (kind == DailyKind::Reasoned)
        return *noGuessPuzzle(Puzzle::classic(Board({6, 6})), gradesFromMonday[dayOfWeek - 1],
                              seed);
    return *Generator(Rules::classic({5, 5})).generate(parsFromMonday[dayOfWeek - 1], seed);
}

} // namespace

Game dailyGame(QDate date, DailyKind kind)
{
    const int seed = date.year() * 10'000 + date.month() * 100 + date.day();
    const GeneratedPuzzle made = puzzleOfDay(kind, date.dayOfWeek(), seed);
    return Game(made.puzzle, {.kind = Origin::Kind::Daily,
                              .id = dailyId(date, kind),
                              .par = made.par,
                              .withoutGuessing = kind == DailyKind::Reasoned});
}

QString dailyId(QDate date, DailyKind kind)
{
    return date.toString(Qt::ISODate) + idSuffixes.at(std::size_t(kind));
}

QDate dailyDate(const QString &id)
{
    const QLatin1StringView suffix(idSuffixes.at(std::size_t(dailyKind(id))));
    return QDate::fromString(id.chopped(suffix.size()), Qt::ISODate);
}

DailyKind dailyKind(const QString &id)
{
    for (const DailyKind kind : {DailyKind::Shaped, DailyKind::Reasoned}) {
        if (id.endsWith(idSuffixes.at(std::size_t(kind))))
            return kind;
    }
    return DailyKind::Classic;
}

} // namespace lightsout
