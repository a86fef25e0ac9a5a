#pragma once

#include "core/formats/json_fields.h"
#include "core/infer/evidence.h"

namespace lightsout {

// The field "evidence" of a saved game.

QJsonObject evidenceToJson(const Evidence &evidence);
/// It suits these rules, unless the fields have an error afterwards.
Evidence readEvidence(JsonFields fields, const Rules &rules);

} // namespace lightsout
