#pragma once

#include "core/parse/symbols.h"

#include <utility>
#include <vector>

namespace lightsout::parse {

/// What comes between a row and the one before it.
enum class Gap {
    None,
    /// Double spacing, or the end of a board.
    BlankLine,
    /// A title, or the end of a matrix or a code fence.
    Boundary,
};

/// A piece of the input that holds cells: a line, or what a pair of brackets encloses.
struct Segment
{
    Text text;
    Gap gap = Gap::None;
    bool afterDrawnLine = false;
    /// The length of the title on the line above, if there is one.
    std::size_t titleLength = 0;
    /// The blank lines just above it. In a single column they may be empty cells.
    int blankLines = 0;
};

/// What a legend such as "X = on" says.
struct StatedSymbol
{
    Text symbol;
    bool isOn = false;
};

/// The pieces of the input that make a board.
struct Segments
{
    std::vector<Segment> list;
    /// The gap that the next segment will have. In the end, what follows the last one.
    Segment next;
    std::vector<StatedSymbol> legend;

    void add(Text text)
    {
        next.text = text;
        list.push_back(std::exchange(next, {}));
    }

    void widenGap(Gap gap) { next.gap = std::max(next.gap, gap); }
};

} // namespace lightsout::parse
