#pragma once

#include "core/board/grid.h"
#include "core/parse/segments.h"

#include <optional>

namespace lightsout::parse {

/// One way to tell the board from the size header and the labels around it.
struct Trimming
{
    std::vector<Segment> segments;

    /// What was taken away, and has to agree with the board.
    struct SizeHeader
    {
        Text text;
        /// In either order.
        Size size;
    };
    std::optional<SizeHeader> sizeHeader;
    std::optional<int> columnLabels;
    bool hasRowLabels = false;
    /// The blank lines after the last segment.
    int blankLinesBelow = 0;
    /// The labels or the header could not well be anything else.
    bool isPlainlyRight = false;
};

/// The trimmings to try, in order. The first usually takes nothing away.
std::vector<Trimming> trimmingsOf(const Segments &found);

} // namespace lightsout::parse
