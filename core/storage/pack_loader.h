#pragma once

#include "core/levels/catalogue.h"

namespace lightsout {

/// It is read once, by whichever thread asks first.
const Catalogue &builtInCatalogue();

/// A pack that the player has added, as it is stored: one chapter whose pars have been proven.
Result<Pack> readStoredPack(const QByteArray &bytes);

/// The built-in levels, and then these packs.
SharedCatalogue loadCatalogue(const std::vector<Pack> &addedPacks = {});

} // namespace lightsout
