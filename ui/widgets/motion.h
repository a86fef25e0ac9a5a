#pragma once

#include "core/storage/preferences.h"

namespace lightsout {

/// Whether both the setting and the system allow animation. Qt knows the system's wish from 6.12
/// on.
bool isAnimationOn(const Preferences &preferences);

/// Calls `apply` with that now, and whenever it changes.
void followAnimation(Preferences &preferences, const QObject *context,
                     const std::function<void(bool)> &apply);

} // namespace lightsout
