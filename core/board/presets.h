#pragma once

#include "core/base/error.h"
#include "core/board/puzzle.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace lightsout {

/// A pattern that has a name in files and on the command line. The key is never translated.
struct NamedReach
{
    const char *key;
    Reach reach;
};

/// Plus, cross, square, knight and row-column.
const std::vector<NamedReach> &namedReaches();

/// From a key, or from a mask with odd sides that is centred on the button, such as "110/010/100".
std::optional<Reach> reachFromText(std::string_view text);
/// The key if there is one, and otherwise the mask. Not for a wiring.
std::string reachText(const Reach &reach);

/// A mask of 0 and 1 with odd sides. Its centre is the button.
Pattern patternOf(const Board &mask);
/// The smallest such mask with at least this many cells on each side of the button.
Board maskOf(const Pattern &pattern, int leastRadius = 0);

/// The same rules with their wiring replaced by a named pattern, if one does the same.
Rules simplified(const Rules &rules);

/// The rules of a well-known game.
struct Preset
{
    /// For the command line. Never translated.
    const char *key;
    Rules rules;
    /// Dark by default.
    Goal goal;
    Appearance appearance;

    Design design() const { return Design(rules, appearance); }
    /// On a dark board of its own size.
    Puzzle puzzle() const { return puzzleUnder(design()); }
    /// Its goal under other rules, where all on stays all on, from these lights.
    Puzzle puzzleUnder(const Design &other, const Board &lights = {}) const;
    /// One row that may have any length.
    bool isStrip() const { return rules.size.height == 1 && rules.shapeInfo().isRectangle(); }
};

const std::vector<Preset> &presets();
/// Null if no preset has these rules. A strip may have any length, and a goal of one board may be
/// any picture.
const Preset *presetOf(const Design &design, const Goal &goal = {});

/// Rules as they are asked for before the board is known: a preset, adjusted by the rest.
struct RuleChoice
{
    const Preset *preset = nullptr;
    std::optional<int> states;
    bool wrap = false;
    std::optional<Reach> reach;
    /// As many as `states`, or none.
    QStringList stateNames;
    /// By default, states that are named for directions are arrows.
    std::optional<bool> arrows;
    std::optional<Shape> shape;
    std::optional<PressOrder> order;
    std::optional<bool> bothWays;
    std::optional<bool> endsStop;
    std::optional<Form> form;
    /// Names of lights, or their places as "r1c2".
    QStringList locked;

    std::optional<int> chosenStates() const;
    QStringList chosenStateNames() const;
    Shape chosenShape() const;
    bool wraps() const { return wrap || (preset && preset->rules.wrap); }
    /// A wiring fits one size only.
    std::optional<Size> fixedSize() const;
    bool isClassic() const;

    /// The rules with all that has been chosen. Their size must be any that is fixed. Rules with
    /// another shape than a grid keep it, whatever the preset's is.
    Result<Design> appliedTo(Design design) const;
    Puzzle puzzleUnder(const Design &design, const Board &lights = {}) const;
};

} // namespace lightsout
