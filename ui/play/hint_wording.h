#pragma once

#include "core/session/adviser.h"

namespace lightsout {

/// "Hint 2 of 3 · Pair".
QString hintTitle(const Adviser::Hint &hint);
QString hintText(const Adviser::Hint &hint, const Game &game);

} // namespace lightsout
