#pragma once

namespace lightsout {

/// Loads the built-in translations into the application, which must exist. English has one too,
/// for its plural forms, and is the fallback.
void installTranslations();

} // namespace lightsout
