#pragma once

#include "core/game/game.h"
#include "core/game/generator.h"

// The translated words for things that are stored by id.

namespace lightsout {

/// "Level 14", "Daily puzzle", "Free play".
QString gameTitle(const Origin &origin);

/// A title, advice or tip from a pack. Those of the built-in pack have translations.
QString packText(const QString &text);

QString gradeName(Grade grade);

/// "3 repeats allowed". A negative number stands for no limit.
QString allowanceName(int repeats);

} // namespace lightsout
