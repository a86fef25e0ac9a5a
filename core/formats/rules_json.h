#pragma once

#include "core/board/naming.h"
#include "core/board/puzzle.h"
#include "core/formats/json_fields.h"

namespace lightsout {

// Rules and goals as saved games and packs hold them.

QJsonObject rulesToJson(const Design &design);
/// The rules are sound unless the fields have an error afterwards.
Design readRules(JsonFields fields, int longestSide);

/// Adds the fields of the goal. "final" is left out where it is dark, unless it is required.
void insertGoal(QJsonObject &object, const Puzzle &puzzle, bool requiresFinal);
Goal readGoal(JsonFields &fields, const Rules &rules, bool requiresFinal);

} // namespace lightsout
