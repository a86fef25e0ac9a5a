#pragma once

#include "core/board/naming.h"
#include "core/board/rules.h"
#include "core/formats/json_fields.h"

namespace lightsout {

// Rules as saved games and the list of levels hold them.

QJsonObject rulesToJson(const Rules &rules);
/// The rules are sound unless the fields have an error afterwards.
Rules readRules(JsonFields fields, int longestSide);

} // namespace lightsout
