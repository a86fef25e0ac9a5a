#pragma once

#include "core/parse/refusal.h"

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

struct Segments
{
    std::vector<Segment> list;
    /// The titles and comments that were left out.
    std::vector<Text> prose;

    /// The gap that the next segment will have. In the end, what follows the last one.
    Segment next;

    void add(Text text);
    void widenGap(Gap gap) { next.gap = std::max(next.gap, gap); }
};

/// The first stage of reading a board: takes away titles, comments, fences, drawn lines, and the
/// syntax of source code. Throws a Refusal.
Segments findSegments(Text text, int states);

/// The titles and comments of a text in which these segments were found.
std::vector<PassedOver> linesPassedOver(Text text, const Segments &segments);

} // namespace lightsout::parse
