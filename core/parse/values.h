#pragma once

#include "core/parse/cells.h"

#include <array>
#include <bitset>

namespace lightsout::parse {

/// What each symbol of one board stands for.
struct Legend
{
    static constexpr int hole = -1;
    static constexpr int uncounted = -2;

    std::bitset<symbolCount> used;
    std::array<int, symbolCount> values{};
    bool hasHoles = false;
};

/// The last stage of reading a board: settles which symbol is on. Throws a Refusal for a mixture of
/// symbols, and where people differ and the options do not say who is right.
Legend legendOf(const Rows &rows, const ReadOptions &options);

/// Asks which symbol is on if a line such as "0 = on" contradicts the legend. Throws a Refusal.
void checkLegend(const std::vector<StatedSymbol> &stated, const Legend &legend,
                 const ReadOptions &options);

} // namespace lightsout::parse
