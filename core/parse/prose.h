#pragma once

#include "core/parse/characters.h"
#include "core/parse/symbols.h"

#include <bitset>

namespace lightsout::parse {

// Telling words and drawn lines from rows of cells.

/// A line is judged by no more than its start.
constexpr std::size_t judgedLength = 4096;

/// Made of words, and not mostly of cell symbols.
bool isProse(Text line);
/// Part of a box, or the line under the head of a table: it cannot be a row.
bool isDrawnLine(Text line);

/// The line without its comment: #, // or % and then a word, or any line that starts with // or %.
Text withoutComment(Text line);

/// The first cell such as #REF! in the line; empty if there is none.
Text spreadsheetErrorIn(Text line);

/// Whether a line of words also holds what could be a row of a board with these symbols. Such a
/// line must not be dropped in silence.
bool hidesRow(Text line, const std::bitset<symbolCount> &symbols, int width);

/// Whether the line says what a button does, what the goal is, or another rule that differs from
/// those in force. Taking such a line for a title would give a confident answer to another puzzle.
bool statesRule(Text line, int states);

} // namespace lightsout::parse
