#pragma once

#include "core/anneal/annealer.h"

namespace lightsout {

class Preferences;

/// The sets of settings that are offered by name.
enum class AnnealerMethod { Original, Cooling, ChasedRows, Own };

inline constexpr std::array namedMethods{AnnealerMethod::Original, AnnealerMethod::Cooling,
                                         AnnealerMethod::ChasedRows};

/// What a value of setting::cooling multiplies the temperature by in each cycle.
double coolingFactor(int step);

/// Of a named method.
AnnealerSettings settingsOf(AnnealerMethod method);
AnnealerMethod methodOf(const AnnealerSettings &settings);

AnnealerSettings storedSettings(const Preferences &preferences);
/// A named method.
void storeMethod(Preferences &preferences, AnnealerMethod method);

} // namespace lightsout
