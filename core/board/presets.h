#pragma once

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
    /// Empty for a dark board.
    Board goal;

    /// Its goal on a board of other rules: all on stays all on.
    Board goalUnder(const Rules &other) const;
};

const std::vector<Preset> &presets();
/// Null if no preset has these rules. A ring may have any length.
const Preset *presetOf(const Rules &rules);

/// Rules as they are asked for before the board is known: a preset, adjusted by the rest.
struct RuleChoice
{
    const Preset *preset = nullptr;
    std::optional<int> states;
    bool wrap = false;
    std::optional<Reach> reach;

    std::optional<int> chosenStates() const;
    /// A wiring fits one size only.
    std::optional<Size> fixedSize() const;
    bool isClassic() const { return !fixedSize() && appliedTo(Rules::classic({1, 1})).isClassic(); }

    /// The rules with all that has been chosen. Their size must be any that is fixed.
    Rules appliedTo(Rules rules) const;
    Board goalUnder(const Rules &rules) const;
};

} // namespace lightsout
