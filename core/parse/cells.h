#pragma once

#include "core/parse/refusal.h"
#include "core/parse/segments.h"

#include <span>

namespace lightsout::parse {

/// The symbols of a board as they were written, before it is known to be a rectangle.
struct Rows
{
    struct Row
    {
        /// Its text is that of the row alone.
        Segment source;
        bool startsSegment = true;
        /// The separator between its cells; 0 for none.
        char32_t separator = 0;
        /// It has a vertical line at both ends.
        bool bordered = false;
        std::size_t first = 0;
        int width = 0;
    };

    std::vector<Row> list;
    std::vector<Symbol> symbols;
    /// How many rows of empty cells were dropped from between the others. They may be dark ones.
    int emptyInnerRows = 0;

    std::span<const Symbol> cellsOf(const Row &row) const
    {
        return std::span(symbols).subspan(row.first, row.width);
    }
};

/// The first stage of reading a board: splits segments into rows, and rows into cells. It stops
/// early at far more rows, or more cells in one, than the options allow. Throws a Refusal.
Rows readCells(std::span<const Segment> segments, const ReadOptions &options);

} // namespace lightsout::parse
