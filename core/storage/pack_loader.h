#pragma once

#include "core/levels/catalogue.h"
#include "core/storage/storage_problem.h"

namespace lightsout {

inline constexpr auto builtInPack = ":/levels.json";

/// Reads the packs in these files. One that is faulty is left out whole, and `report` is told.
SharedCatalogue loadCatalogue(const QStringList &paths = {builtInPack},
                              const std::function<void(const StorageProblem &)> &report = {});

} // namespace lightsout
