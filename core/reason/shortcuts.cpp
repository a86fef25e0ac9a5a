#include "core/reason/shortcuts.h"

#include "core/algebra/chase.h"

namespace lightsout {

namespace {

/// How many more lights are right after one press.
int gainOf(const std::vector<Wire> &wires, const Board &missing)
{
    int gain = 0;
    for (const Wire &wire : wires) {
        const int before = missing.at(wire.light);
        gain += int((before - wire.amount) % missing.states() == 0) - int(before == 0);
    }
    return gain;
}

/// Of the solutions, one with the fewest presses in the top row, as a table gives it.
Board plainestChase(const Board &solution, const ExactSolver &solver)
{
    constexpr std::int64_t mostListed = 256;
    const auto costOf = [](const Board &presses) {
        return std::pair(presses.row(0).total(), presses.total());
    };
    Board plainest = solution;
    const std::int64_t count = std::min(solver.quietPatternCount().capped(), mostListed);
    for (std::int64_t number = 1; number < count; ++number)
        plainest =
            std::ranges::min(plainest, solver.withQuietPattern(solution, number), {}, costOf);
    return plainest;
}

bool keeps(const CellImages &image, const Puzzle &puzzle, const Board &presses)
{
    const Rules &rules = puzzle.rules;
    const Board task = puzzle.goal.board() - puzzle.initial;
    const auto isKept = [&](const std::pair<const Cell, Cell> &entry) {
        const auto [cell, twin] = entry;
        return image.contains(twin) && task.at(cell) == task.at(twin)
               && presses.at(cell) == presses.at(twin)
               && rules.isButton(cell) == rules.isButton(twin);
    };
    if (!rules.uncounted.empty() || !std::ranges::all_of(image, isKept))
        return false;
    return std::ranges::all_of(rules.buttons(), [&](Cell button) {
        std::vector<Wire> wires = rules.wiresOf(button);
        for (Wire &wire : wires)
            wire.light = image.at(wire.light);
        return std::ranges::is_permutation(wires, rules.wiresOf(image.at(button)));
    });
}

} // namespace

std::optional<Deduction> footprintStep(const Puzzle &position, const Board &solution)
{
    const Rules &rules = position.rules;
    if (rules.hasDialRules())
        return std::nullopt;
    std::map<Cell, std::vector<Wire>> wires;
    for (const Cell button : rules.buttons())
        wires[button] = rules.wiresOf(button);

    std::optional<Cell> first;
    Board missing = position.goal.board() - position.initial;
    for (Board rest = solution; !rest.isDark();) {
        std::map<int, std::vector<Cell>> byGain;
        for (const auto &[button, ofButton] : wires)
            byGain[gainOf(ofButton, missing)].push_back(button);
        // A player could take any of the best, so all of them have to be right.
        const auto &[gain, best] = *byGain.rbegin();
        if (gain <= 0 || std::ranges::any_of(best, [&](Cell other) { return rest.at(other) == 0; }))
            return std::nullopt;
        first = first.value_or(best.front());
        rest.add(best.front(), -1);
        rules.press(missing, best.front(), -1);
    }
    return Deduction{.technique = Technique::Footprint,
                     .presses = {{*first, solution.at(*first)}},
                     .lights = rules.lightsOf(*first)};
}

std::optional<std::vector<Cell>> leftByChase(const Puzzle &position)
{
    const Rules &rules = position.rules;
    Rules unlocked = rules;
    unlocked.locked.clear();
    if (!canChase(unlocked) || rules.hasDialRules() || rules.size.height < 2)
        return std::nullopt;
    Board missing = position.goal.board() - position.initial;
    for (const Cell button : rules.buttons()) {
        if (button.row > 0)
            rules.press(missing, button, -missing.at({button.row - 1, button.column}));
    }
    return missing.litCells();
}

std::optional<Deduction> chaseStep(const Puzzle &position, const Board &solution,
                                   const ExactSolver *solver)
{
    const std::optional<std::vector<Cell>> left = leftByChase(position);
    if (!left)
        return std::nullopt;
    Deduction step{.technique = Technique::Chase, .lights = *left};
    for (const Cell button : position.rules.buttons()) {
        if (button.row == 0)
            step.presses[button] = solution.at(button);
    }
    if (const Board plain = solver ? plainestChase(solution, *solver) : solution;
        plain.total() > solution.total()) {
        step.technique = Technique::QuietPattern;
        step.pattern = solution - plain;
        step.lengthOfChase = plain.total();
    }
    return step;
}

std::vector<CellImages> symmetriesOf(const Puzzle &puzzle, const Board &presses)
{
    const Rules &rules = puzzle.rules;
    const std::unique_ptr<Tiling> tiling = rules.tiling();
    if (!tiling->isFlat() || rules.shapeInfo().isWired())
        return {};
    // The rows of a hexagon differ in length.
    std::map<int, int> lastColumn;
    for (const Cell cell : tiling->cells())
        lastColumn[cell.row] = std::max(lastColumn[cell.row], cell.column);

    std::vector<CellImages> images(rules.size.width == rules.size.height ? 5 : 3);
    for (const Cell cell : rules.lights()) {
        const Cell opposite{rules.size.height - 1 - cell.row, lastColumn[cell.row] - cell.column};
        const std::array<Cell, 5> twins{{{cell.row, opposite.column},
                                         {opposite.row, cell.column},
                                         opposite,
                                         {cell.column, cell.row},
                                         {opposite.column, opposite.row}}};
        for (std::size_t kind = 0; kind < images.size(); ++kind)
            images[kind][cell] = twins[kind];
    }
    std::erase_if(images, [&](const CellImages &image) { return !keeps(image, puzzle, presses); });
    return images;
}

} // namespace lightsout
