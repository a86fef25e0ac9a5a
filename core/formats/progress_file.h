#pragma once

#include "core/base/error.h"
#include "core/levels/progress.h"

namespace lightsout {

// The format of progress.json, described in README.md.

QByteArray writeProgress(const Progress &progress);
Result<Progress> readProgress(const QByteArray &utf8);

} // namespace lightsout
