#include "core/board/presets.h"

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
        wiring.lights.push_back(maskFromText(lights)->litCells());
    return wiring;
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
    const std::vector<Cell> buttons = rules.buttons();
    for (const bool wrap : {false, true}) {
        for (const NamedReach &named : namedReaches()) {
            Rules simple{rules.size, rules.states, wrap, rules.holes, named.reach};
            if (std::ranges::all_of(
                    buttons, [&](Cell b) { return simple.lightsOf(b) == rules.lightsOf(b); }))
                return simple;
        }
    }
    return rules;
}

Board Preset::goalUnder(const Rules &other) const
{
    return Puzzle{.rules = rules, .final = goal}.goalUnder(other);
}

const std::vector<Preset> &presets()
{
    static const std::vector<Preset> all{
        {"classic", Rules::classic({5, 5})},
        {"mini", {.size = {4, 4}, .wrap = true}},
        {"deluxe", Rules::classic({6, 6})},
        {"2000", {.size = {5, 5}, .states = 3}},
        {"merlin", {.size = {3, 3}, .reach = merlinWiring()}, *maskFromText("111/101/111")},
        {"xl-25",
         {.size = {5, 5}, .reach = *reachFromText("knight")},
         Rules::classic({5, 5}).litBoard()},
        {"ring", {.size = {8, 1}, .wrap = true}},
    };
    return all;
}

const Preset *presetOf(const Rules &rules)
{
    const auto found = std::ranges::find_if(presets(), [&](const Preset &preset) {
        return rules
               == (preset.rules.size.height == 1 ? preset.rules.resized({rules.size.width, 1})
                                                 : preset.rules);
    });
    return found == presets().end() ? nullptr : &*found;
}

std::optional<int> RuleChoice::chosenStates() const
{
    return states || !preset ? states : preset->rules.states;
}

std::optional<Size> RuleChoice::fixedSize() const
{
    const bool wired = !reach && preset && std::holds_alternative<Wiring>(preset->rules.reach);
    return wired ? std::optional(preset->rules.size) : std::nullopt;
}

Rules RuleChoice::appliedTo(Rules rules) const
{
    if (preset) {
        rules.wrap = preset->rules.wrap;
        rules.reach = preset->rules.reach;
    }
    rules.states = chosenStates().value_or(rules.states);
    rules.wrap = rules.wrap || wrap;
    rules.reach = reach.value_or(rules.reach);
    return rules;
}

Board RuleChoice::goalUnder(const Rules &rules) const
{
    return preset ? preset->goalUnder(rules) : rules.darkBoard();
}

} // namespace lightsout
