#pragma once

#include "core/parse/segments.h"

#include <optional>

namespace lightsout::parse {

// Boards as JSON, Python, NumPy, MATLAB, Mathematica, C and LaTeX write them.

/// Where in the line a matrix starts, if one does. Its cells may be the names of these states.
std::optional<std::size_t> findCode(Text line, const QStringList &states = {});

/// Adds the rows of the matrix that the text starts with, and returns what is left after it.
/// Throws a Refusal.
Text readCode(Text text, Segments &segments);

} // namespace lightsout::parse
