#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

// What a line of words is depends on the other lines, and so is settled last.

/// A line that is no entry has only its text.
struct PlacedEntry
{
    Entry entry;
    /// The one whose rows the line stands among.
    Statements::Position *position = nullptr;
};

/// "2: 1 0 1", or "Row 2: 101".
bool couldBeLabelledRow(const Entry &entry, const QStringList &states);

/// Notes a legend such as "X = on, . = off". Returns whether the text is one.
bool addLegend(Text text, Statements &found);

/// Sorts each line into a row, a value, a button, a legend, a title or an unread line.
void settleEntries(std::vector<PlacedEntry> entries, const QStringList &states, Statements &found);

} // namespace lightsout::parse
