#pragma once

#include "core/parse/characters.h"

#include <optional>

namespace lightsout::parse {

/// Whether the line says what a button does, what the goal is, or another rule that differs from
/// those in force. Taking such a line for a title would give a confident answer to another puzzle.
bool statesRule(Text line, int states);

} // namespace lightsout::parse
