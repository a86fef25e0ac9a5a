#pragma once

#include "core/board/rules.h"
#include "core/formats/json_fields.h"

namespace lightsout {

// Rules and cells as saved games and the list of levels hold them.

/// "r1c2", counted from 1.
QString cellName(Cell cell);
/// A cell outside every board if the text is not such a name.
Cell cellNamed(QStringView name);

QJsonObject rulesToJson(const Rules &rules);
/// The rules are sound unless the fields have an error afterwards.
Rules readRules(JsonFields fields, int longestSide);

} // namespace lightsout
