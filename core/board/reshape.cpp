#include "core/board/reshape.h"

#include "core/board/naming.h"
#include "core/board/sizes.h"

#include <algorithm>

namespace lightsout {

namespace {

/// Where each cell of the old rules goes in the new ones. Lamps and levers keep their numbers.
std::map<Cell, Cell> cellsKept(const Rules &from, const Rules &to)
{
    std::map<Cell, Cell> kept;
    // The cells of a shape with a side all move when that changes.
    if (from.shapeInfo().hasSide())
        return kept;
    if (!from.hasLevers()) {
        const Size shared{std::min(from.size.width, to.size.width),
                          std::min(from.size.height, to.size.height)};
        for (const Cell cell : shared.cells())
            kept[cell] = cell;
        return kept;
    }
    for (const auto cellsOf : {&Rules::lights, &Rules::possibleButtons}) {
        const std::vector<Cell> before = (from.*cellsOf)();
        const std::vector<Cell> after = (to.*cellsOf)();
        for (std::size_t i = 0; i < std::min(before.size(), after.size()); ++i)
            kept[before[i]] = after[i];
    }
    return kept;
}

/// Brings each amount within the states.
void fitAmounts(Rules &rules)
{
    auto *wiring = std::get_if<Wiring>(&rules.reach);
    if (!wiring)
        return;
    const int last = rules.states - 1;
    for (std::vector<Wire> &wires : wiring->wires) {
        for (Wire &wire : wires)
            wire.amount =
                std::clamp(wire.sets ? wire.amount : rules.reduced(wire.amount), -last, last);
        std::erase_if(wires, [](const Wire &wire) { return wire.amount == 0 && !wire.sets; });
    }
}

bool fitsItsTiling(const Rules &rules)
{
    const ShapeInfo &info = rules.shapeInfo();
    if (info.sizeOfSide(info.sideOf(rules.size)) != rules.size)
        return false;
    const std::unique_ptr<Tiling> tiling = rules.tiling();
    return std::ranges::none_of(rules.size.cells(), [&](Cell cell) {
        return rules.hasCell(cell) && !tiling->contains(cell);
    });
}

std::optional<Error> checkShape(const Rules &rules)
{
    const ShapeInfo &info = rules.shapeInfo();
    const bool wired = std::holds_alternative<Wiring>(rules.reach);
    if (info.hasSide() && !fitsItsTiling(rules))
        return Error{shapeText(info.untranslatedMisfit)};
    if (rules.shape == Shape::Network && (rules.size.height != 1 || !wired))
        return Error{Errors::tr("A network needs its edges, and one row of values.")};
    if (rules.hasLevers() != (rules.shape == Shape::Levers)
        || (rules.hasLevers() && (!wired || rules.lampRows >= rules.size.height)))
        return Error{
            Errors::tr("Levers need lamps, and a wiring that says what each lever changes.")};
    if (rules.hasLevers()) {
        const Rules plain = lampsAndLevers(rules.lightSize(), int(rules.possibleButtons().size()));
        if (plain.size != rules.size || !std::ranges::includes(rules.holes, plain.holes))
            return Error{Errors::tr("The levers must follow each other without a gap.")};
    }
    if (info.isRectangle())
        return std::nullopt;
    if (rules.wrap || (!wired && rules.reach != Reach(Pattern::plus())))
        return Error{Errors::tr("Only a grid can have a pattern, or edges that join.")};
    return checkDimensions(rules.shape, dimensionsOf(rules));
}

} // namespace

Size dimensionsOf(const Rules &rules)
{
    if (rules.shapeInfo().hasSide())
        return {rules.shapeInfo().sideOf(rules.size), 1};
    if (rules.hasLevers())
        return {int(rules.lightCount()), int(rules.possibleButtons().size())};
    return rules.size;
}

Rules rulesOfShape(Shape shape, Size dimensions)
{
    Rules rules{.size = dimensions, .shape = shape};
    if (rules.shapeInfo().hasSide()) {
        rules.size = rules.shapeInfo().sizeOfSide(dimensions.width);
        const std::unique_ptr<Tiling> tiling = rules.tiling();
        for (const Cell cell : rules.size.cells()) {
            if (!tiling->contains(cell))
                rules.holes.insert(cell);
        }
    } else if (shape == Shape::Network) {
        Wiring &wiring = rules.reach.emplace<Wiring>();
        for (const Cell node : rules.size.cells())
            wiring.addButton({node});
    } else if (shape == Shape::Levers) {
        const int lamps = dimensions.width;
        rules = lampsAndLevers({lamps, 1}, dimensions.height);
        for (int lever = 0; lever < dimensions.height; ++lever) {
            for (const int lamp : std::set{lever % lamps, (lever + 1) % lamps})
                std::get<Wiring>(rules.reach).wires[lamps + lever].push_back({{0, lamp}});
        }
    }
    return rules;
}

Rules lampsAndLevers(Size lamps, int leverCount)
{
    const Size size{lamps.width, lamps.height + (leverCount + lamps.width - 1) / lamps.width};
    Rules rules{.size = size, .shape = Shape::Levers, .lampRows = lamps.height};
    rules.reach.emplace<Wiring>().wires.resize(size.cellCount());
    for (std::int64_t spare = lamps.cellCount() + leverCount; spare < size.cellCount(); ++spare)
        rules.holes.insert(size.cellAt(spare));
    return rules;
}

Rules resized(const Rules &rules, Size dimensions)
{
    if (dimensions == dimensionsOf(rules))
        return rules;
    if (rules.isClassic())
        return Rules::classic(dimensions);
    const Rules fresh = rulesOfShape(rules.shape, dimensions);
    const auto *wiring = std::get_if<Wiring>(&rules.reach);
    // Only what refers to cells starts again.
    Rules result = rules;
    result.size = fresh.size;
    result.holes = fresh.holes;
    result.locked.clear();
    result.uncounted.clear();
    result.lampRows = fresh.lampRows;
    if (wiring)
        result.reach = fresh.wiring();

    const std::map<Cell, Cell> kept = cellsKept(rules, result);
    for (const auto &[before, after] : kept) {
        if (rules.holes.contains(before))
            result.holes.insert(after);
        if (rules.locked.contains(before))
            result.locked.insert(after);
        if (rules.uncounted.contains(before))
            result.uncounted.insert(after);
        if (!wiring)
            continue;
        std::vector<Wire> &wires = std::get<Wiring>(result.reach).wires[result.size.indexOf(after)];
        wires.clear();
        for (const auto &[light, amount, sets] : wiring->wires[rules.size.indexOf(before)]) {
            if (kept.contains(light))
                wires.push_back({kept.at(light), amount, sets});
        }
    }
    if (result.lightCount() == 0)
        result.holes.clear();
    if (std::ssize(result.uncounted) == result.lightCount())
        result.uncounted.clear();
    return result;
}

Design resized(const Design &design, Size dimensions)
{
    if (dimensions == dimensionsOf(design.rules))
        return design;
    Design result = design;
    result.rules = resized(design.rules, dimensions);
    if (!design.appearance.hasNames())
        return result;
    result.appearance.names.clear();
    for (const auto &[before, after] : cellsKept(design.rules, result.rules)) {
        if (design.appearance.names.contains(before))
            result.appearance.names[after] = design.appearance.names.at(before);
    }
    fillInNames(result);
    return result;
}

Rules withStates(Rules rules, int states)
{
    if (std::exchange(rules.states, states) == states)
        return rules;
    fitAmounts(rules);
    return rules;
}

Rules withEnds(Rules rules, bool endsStop)
{
    if (std::exchange(rules.endsStop, endsStop) != endsStop)
        fitAmounts(rules);
    return rules;
}

Design withStates(Design design, int states)
{
    if (design.rules.states != states)
        design.appearance.stateNames.clear();
    design.rules = withStates(std::move(design.rules), states);
    return design;
}

std::optional<Board> fittedTo(const Rules &rules, const Board &board, const Rules &written)
{
    if (written.lightSize() == rules.lightSize()) {
        const Board goal = rules.adopted(board);
        const bool fits = written.holes.empty() ? goal.total() == board.total()
                                                : written.lights() == rules.lights();
        return fits ? std::optional(goal) : std::nullopt;
    }
    if (written.size != Size{int(rules.lightCount()), 1} || !written.holes.empty())
        return std::nullopt;
    Board goal = rules.darkBoard();
    int column = 0;
    for (const Cell light : rules.lights())
        goal.set(light, board.at({0, column++}));
    return goal;
}

bool setWrittenGoal(Puzzle &puzzle, const Board &board, const Rules &written)
{
    Board open(written.size);
    for (const Cell light : written.uncounted)
        open.set(light, 1);
    const std::optional<Board> goal = fittedTo(puzzle.rules, board, written);
    if (!goal)
        return false;
    puzzle.goal = *goal;
    puzzle.rules.uncounted.clear();
    // A light that does not count may stand where the puzzle has a hole.
    const std::vector<Cell> lights =
        fittedTo(puzzle.rules, open, written).value_or(puzzle.rules.adopted(open)).litCells();
    puzzle.rules.uncounted.insert(lights.begin(), lights.end());
    return true;
}

std::optional<Error> checkDimensions(Shape shape, Size dimensions, int longestSide)
{
    const ShapeInfo &info = infoOf(shape);
    switch (info.sizing) {
    case ShapeInfo::Sizing::WidthAndHeight:
        return checkLimits(dimensions, longestSide > 0, longestSide);
    case ShapeInfo::Sizing::Side:
        if (dimensions.width < shortestSide || dimensions.width > info.longest)
            return Error{shapeText(info.untranslatedLimit).arg(shortestSide).arg(info.longest)};
        return std::nullopt;
    case ShapeInfo::Sizing::Nodes:
        if (dimensions.width > info.longest)
            return Error{
                Errors::tr("The network has more nodes than the limit of %L1.").arg(info.longest)};
        return checkLimits(dimensions, false, 0);
    case ShapeInfo::Sizing::LampsAndLevers:
        if (dimensions.height > maxCells)
            return Error{Errors::tr("There are more buttons than the limit of %L1.").arg(maxCells)};
        return checkLimits({dimensions.width, 1}, false, 0);
    }
    Q_UNREACHABLE();
}

std::optional<Error> checkStoredSize(const Rules &rules, bool classic, int longestSide)
{
    // The lamps, the levers, and the holes that fill the last row.
    if (rules.shape == Shape::Levers && rules.size.cellCount() <= 3 * maxCells)
        return checkLimits(rules.lightSize(), false, 0);
    return checkLimits(rules.size, classic, longestSide);
}

std::optional<Error> checkStoredSize(const Design &design, int longestSide)
{
    const bool mayBeLarge = design.rules.isClassic() && !design.appearance.hasNames();
    return checkStoredSize(design.rules, mayBeLarge, longestSide);
}

std::optional<Error> checkWire(const Wire &wire, const Rules &rules)
{
    if (wire.sets && rules.bothWays)
        return settingHasNoWayBack();
    if (wire.sets && (wire.amount < 0 || wire.amount >= rules.states))
        return valueTooHigh(wire.amount, rules.states);
    if (!wire.sets && std::abs(rules.reduced(wire.amount)) >= rules.states)
        return Error{Errors::tr("An amount of %L1 always passes an end where there are %L2 states.")
                         .arg(wire.amount)
                         .arg(rules.states)};
    return std::nullopt;
}

std::optional<Error> checkRules(const Rules &rules)
{
    if (auto error = checkShape(rules))
        return error;
    if (rules.hasLevers() && !rules.locked.empty())
        return lockedLever();
    for (const Cell cell : rules.locked) {
        if (!rules.hasCell(cell))
            return Error{Errors::tr("There is no light to lock at %1.").arg(cellText(cell))};
    }
    if (rules.order != PressOrder::Any && rules.hasLevers())
        return Error{Errors::tr("Lit-only and alternating presses need buttons that are lights, "
                                "and levers have no light of their own.")};
    if (rules.order != PressOrder::Any && rules.states != 2)
        return Error{Errors::tr("Lit-only and alternating presses need two states.")};
    if (rules.lightCount() == 0)
        return Error{Errors::tr("The board has no lights.")};
    for (const Cell cell : rules.uncounted) {
        if (!rules.isLight(cell))
            return Error{Errors::tr("There is no light at %1.").arg(cellText(cell))};
    }
    if (std::ssize(rules.uncounted) == rules.lightCount())
        return noLightCounts();
    if (rules.bothWays && rules.setsLights())
        return settingHasNoWayBack();
    return std::nullopt;
}

std::optional<Error> checkDesign(const Design &design)
{
    const std::optional<Error> error = checkRules(design.rules);
    return error ? error : checkAppearance(design);
}

} // namespace lightsout
