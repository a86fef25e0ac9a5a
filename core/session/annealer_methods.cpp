#include "core/session/annealer_methods.h"

#include "core/storage/preferences.h"

namespace lightsout {

namespace {

constexpr std::array coolingFactors{1.0, 0.9999999, 0.999999, 0.99999, 0.9999, 0.999, 0.99};

} // namespace

double coolingFactor(int step)
{
    return coolingFactors.at(step);
}

AnnealerSettings settingsOf(AnnealerMethod method)
{
    // docs/watching.md says how these were chosen.
    if (method == AnnealerMethod::Cooling)
        return {.pokeAfter = 50, .temperature = 1, .cooling = 0.9999};
    return {method == AnnealerMethod::ChasedRows ? MoveKind::ChasedRows : MoveKind::SinglePresses};
}

AnnealerMethod methodOf(const AnnealerSettings &settings)
{
    const auto *named = std::ranges::find(namedMethods, settings, settingsOf);
    return named == namedMethods.end() ? AnnealerMethod::Own : *named;
}

AnnealerSettings storedSettings(const Preferences &preferences)
{
    return {preferences.get(setting::chasedRows) ? MoveKind::ChasedRows : MoveKind::SinglePresses,
            preferences.get(setting::pokeAfter), preferences.get(setting::pokeSize),
            preferences.get(setting::temperature) / 10.0,
            coolingFactor(preferences.get(setting::cooling))};
}

void storeMethod(Preferences &preferences, AnnealerMethod method)
{
    const AnnealerSettings settings = settingsOf(method);
    preferences.set(setting::chasedRows, settings.moves == MoveKind::ChasedRows);
    preferences.set(setting::pokeAfter, settings.pokeAfter);
    preferences.set(setting::pokeSize, settings.pokeSize);
    preferences.set(setting::temperature, qRound(10 * settings.temperature));
    preferences.set(setting::cooling, int(std::ranges::find(coolingFactors, settings.cooling)
                                          - coolingFactors.begin()));
}

} // namespace lightsout
