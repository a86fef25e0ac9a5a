#pragma once

#include "core/levels/catalogue.h"
#include "core/storage/storage_problem.h"

namespace lightsout {

/// It is read once, by whichever thread asks first.
const Catalogue &builtInCatalogue();

/// The built-in levels, and then the packs in these files. One that is faulty is left out whole,
/// and `report` is told.
SharedCatalogue loadCatalogue(const QStringList &addedPacks = {},
                              const std::function<void(const StorageProblem &)> &report = {});

} // namespace lightsout
