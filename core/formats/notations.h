#pragma once

#include "core/parse/statements.h"

namespace lightsout {

// Notations from elsewhere, each turned into the statements of a description. Both give nothing if
// the text is in another notation, and throw a Refusal.

bool startsGraphviz(parse::Text text);
/// An undirected Graphviz graph.
std::optional<parse::Statements> readGraphviz(parse::Text text);

/// Whether the line is a machine: "[.##.] (3) (1,3) (2) {3,5,4,7}".
bool isMachine(parse::Text line);
/// One machine a line. The options say which of several to take.
std::optional<parse::Statements> readMachine(parse::Text text, const ReadOptions &options);

} // namespace lightsout
