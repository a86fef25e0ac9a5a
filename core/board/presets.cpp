#include "core/board/presets.h"

#include "core/board/naming.h"
#include "core/board/reshape.h"
#include "core/board/sizes.h"

#include <algorithm>
#include <cstdlib>

namespace lightsout {

namespace {

std::optional<Board> maskFromText(std::string_view text)
{
    const std::size_t width = std::min(text.find('/'), text.size());
    const std::size_t height = (text.size() + 1) / (width + 1);
    if (width % 2 == 0 || height % 2 == 0 || height * (width + 1) != text.size() + 1
        || width * height > maxCells)
        return std::nullopt;
    Board mask({int(width), int(height)});
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Cell cell{int(i / (width + 1)), int(i % (width + 1))};
        if (cell.column == int(width) ? text[i] != '/' : text[i] != '0' && text[i] != '1')
            return std::nullopt;
        if (text[i] == '1')
            mask.set(cell, 1);
    }
    return mask;
}

/// A corner changes its 2 x 2 block, an edge its side, and the centre the plus.
Wiring merlinWiring()
{
    Wiring wiring;
    for (const char *lights :
         {"110/110/000", "111/000/000", "011/011/000", "100/100/100", "010/111/010", "001/001/001",
          "000/110/110", "000/000/111", "000/011/011"})
        wiring.addButton(maskFromText(lights)->litCells());
    return wiring;
}

/// The faces of a dodecahedron that stands on a corner: six around its waist, and then six that
/// lie above and below those in turn. Each changes its five neighbours.
Rules orbixRules()
{
    constexpr int ring = 6;
    constexpr int faceCount = 2 * ring;
    std::vector<std::set<Cell>> neighbours(faceCount);
    for (int i = 0; i < ring; ++i) {
        const int next = (i + 1) % ring;
        for (const auto &[a, b] : {std::pair{i, next},
                                   {i, ring + i},
                                   {i, ring + next},
                                   {next, ring + i},
                                   {ring + i, ring + (i + 2) % ring}}) {
            neighbours[a].insert({0, b});
            neighbours[b].insert({0, a});
        }
    }
    Rules rules = rulesOfShape(Shape::Network, {faceCount, 1});
    Wiring &wiring = rules.reach.emplace<Wiring>();
    for (const std::set<Cell> &faces : neighbours)
        wiring.addButton({faces.begin(), faces.end()});
    return rules;
}

Preset withGoal(const char *key, const Rules &rules, Goal::Kind kind,
                const Appearance &appearance = {})
{
    return {key, rules, Goal::ofKind(kind, rules), appearance};
}

} // namespace

const std::vector<NamedReach> &namedReaches()
{
    static const std::vector<NamedReach> reaches{
        {"plus", Pattern::plus()},
        {"cross", patternOf(*maskFromText("101/010/101"))},
        {"square", patternOf(*maskFromText("111/111/111"))},
        {"knight", patternOf(*maskFromText("01010/10001/00100/10001/01010"))},
        {"row-column", RowAndColumn{}},
    };
    return reaches;
}

std::optional<Reach> reachFromText(std::string_view text)
{
    for (const auto &[key, reach] : namedReaches()) {
        if (text == key)
            return reach;
    }
    const std::optional<Board> mask = maskFromText(text);
    return mask && !mask->isDark() ? std::optional<Reach>(patternOf(*mask)) : std::nullopt;
}

std::string reachText(const Reach &reach)
{
    const auto named = std::ranges::find(namedReaches(), reach, &NamedReach::reach);
    if (named != namedReaches().end())
        return named->key;
    const Board mask = maskOf(std::get<Pattern>(reach));
    std::string text;
    for (const Cell cell : mask.size().cells()) {
        if (cell.column == 0 && cell.row > 0)
            text += '/';
        text += char('0' + mask.at(cell));
    }
    return text;
}

Pattern patternOf(const Board &mask)
{
    Pattern pattern;
    for (const Cell cell : mask.litCells())
        pattern.offsets.insert(
            {cell.row - mask.size().height / 2, cell.column - mask.size().width / 2});
    return pattern;
}

Board maskOf(const Pattern &pattern, int leastRadius)
{
    Cell centre{leastRadius, leastRadius};
    for (const Cell offset : pattern.offsets)
        centre = {std::max(centre.row, std::abs(offset.row)),
                  std::max(centre.column, std::abs(offset.column))};
    Board mask({2 * centre.column + 1, 2 * centre.row + 1});
    for (const Cell offset : pattern.offsets)
        mask.set({centre.row + offset.row, centre.column + offset.column}, 1);
    return mask;
}

Rules simplified(const Rules &rules)
{
    const std::vector<Cell> buttons = rules.possibleButtons();
    Rules simple = rules;
    for (const bool wrap : {false, true}) {
        for (const NamedReach &named : namedReaches()) {
            simple.wrap = wrap;
            simple.reach = named.reach;
            if (std::ranges::all_of(buttons,
                                    [&](Cell b) { return simple.wiresOf(b) == rules.wiresOf(b); }))
                return simple;
        }
    }
    return rules;
}

Puzzle Preset::puzzleUnder(const Design &other, const Board &lights) const
{
    return {other, other.rules.adopted(lights), goal.carriedOver(rules, other.rules)};
}

const std::vector<Preset> &presets()
{
    using enum Goal::Kind;
    static const std::vector<Preset> all{
        {"classic", Rules::classic({5, 5})},
        {"mini", {.size = {4, 4}, .wrap = true}},
        {"deluxe", Rules::classic({6, 6})},
        {"2000", {.size = {5, 5}, .states = 3}},
        {"merlin", {.size = {3, 3}, .reach = merlinWiring()}, *maskFromText("111/101/111")},
        withGoal("xl-25", {.size = {5, 5}, .reach = *reachFromText("knight")}, On),
        {"ring", {.size = {8, 1}, .wrap = true}},
        {"hexagon", rulesOfShape(Shape::Hexagon, {3, 1})},
        {"cube", rulesOfShape(Shape::Cube, {3, 1})},
        withGoal("orbix", orbixRules(), On),
        withGoal("arrows", {.size = {3, 3}, .states = 4, .reach = *reachFromText("square")}, Off,
                 {.stateNames = {"up", "right", "down", "left"}, .arrows = true}),
        withGoal("statues", {.size = {5, 1}, .states = 4}, Same, {.arrows = true}),
        withGoal("lockbox", {.size = {5, 5}, .states = 3}, Same),
        {"alien-tiles", {.size = {7, 7}, .states = 4, .reach = RowAndColumn{}}},
        withGoal("clocks", {.size = {3, 3}, .states = 4, .reach = merlinWiring()}, Off,
                 {.arrows = true}),
    };
    return all;
}

const Preset *presetOf(const Design &design, const Goal &goal)
{
    const auto found = std::ranges::find_if(presets(), [&](const Preset &preset) {
        const Design own = preset.isStrip() ? resized(preset.design(), {design.rules.size.width, 1})
                                            : preset.design();
        return design == own && goal.isOneBoard() == preset.goal.isOneBoard();
    });
    return found == presets().end() ? nullptr : &*found;
}

std::optional<int> RuleChoice::chosenStates() const
{
    return states || !preset ? states : preset->rules.states;
}

QStringList RuleChoice::chosenStateNames() const
{
    const bool ofPreset = stateNames.isEmpty() && preset && chosenStates() == preset->rules.states;
    return ofPreset ? preset->appearance.stateNames : stateNames;
}

Shape RuleChoice::chosenShape() const
{
    return shape.value_or(preset ? preset->rules.shape : defaultShape);
}

std::optional<Size> RuleChoice::fixedSize() const
{
    const bool wired =
        !reach && !shape && preset && std::holds_alternative<Wiring>(preset->rules.reach);
    return wired ? std::optional(preset->rules.size) : std::nullopt;
}

bool RuleChoice::isClassic() const
{
    const Result<Design> design =
        appliedTo(Design(Rules::classic(fixedSize().value_or(Size{1, 1}))));
    return design && design->rules.isClassic();
}

Result<Design> RuleChoice::appliedTo(Design design) const
{
    Rules &rules = design.rules;
    Appearance &appearance = design.appearance;
    rules.shape = shape.value_or(rules.shape == defaultShape ? chosenShape() : rules.shape);
    if (preset && rules.shape == preset->rules.shape) {
        if (const std::optional<Size> size = fixedSize(); size && size != rules.size)
            return wrongSize(rules.size, *size);
        rules.wrap = preset->rules.wrap;
        rules.reach = preset->rules.reach;
        if (rules.shapeInfo().isWired())
            fillInNames(design);
    }
    design = withStates(design, chosenStates().value_or(rules.states));
    if (const QStringList names = chosenStateNames();
        !names.isEmpty() && names != appearance.stateNames) {
        appearance.stateNames = names;
        appearance.arrows = areDirections(names);
    }
    appearance.arrows = arrows.value_or(appearance.arrows || (preset && preset->appearance.arrows));
    rules.wrap = rules.wrap || wrap;
    rules.reach = reach.value_or(rules.reach);
    rules.order = order.value_or(rules.order);
    rules.bothWays = bothWays.value_or(rules.bothWays);
    rules = withEnds(rules, endsStop.value_or(rules.endsStop));
    appearance.form = form.value_or(appearance.form);
    const LightFinder finder = locked.isEmpty() ? LightFinder() : LightFinder(design);
    for (const QString &name : locked) {
        const std::optional<Cell> light = finder.find(name);
        if (rules.hasLevers())
            return lockedLever();
        if (!light)
            return Error{Errors::tr("There is no light “%1” to lock.").arg(name)};
        rules.locked.insert(*light);
    }
    if (const auto error = checkDesign(design))
        return *error;
    return design;
}

Puzzle RuleChoice::puzzleUnder(const Design &design, const Board &lights) const
{
    return preset ? preset->puzzleUnder(design, lights)
                  : Puzzle{design, design.rules.adopted(lights), design.rules.darkBoard()};
}

} // namespace lightsout
