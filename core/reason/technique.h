#pragma once

#include <array>
#include <set>

namespace lightsout {

/// The ways in which a person finds a press, from the simplest. README.md explains each.
enum class Technique { LastButton, Footprint, Pair, Mirror, Chase, QuietPattern, Try };

/// For files, in that order. Never translated.
inline constexpr std::array techniqueKeys{"last-button", "footprint",     "pair", "mirror",
                                          "chase",       "quiet-pattern", "try"};

using Techniques = std::set<Technique>;

inline Techniques allTechniques()
{
    using enum Technique;
    return {LastButton, Footprint, Pair, Mirror, Chase, QuietPattern, Try};
}

} // namespace lightsout
