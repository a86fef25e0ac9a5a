#pragma once

#include "core/base/error.h"

namespace lightsout {

/// Something that the player should know about a file that the program keeps for itself.
struct StorageProblem
{
    QString path;
    Error error;
    /// Where the damaged file was moved. Empty if it is still in place, and then nothing has been
    /// written to it.
    QString keptAs;
};

/// Moves a damaged file to an unused name beside it, if it can. A file that cannot be opened, or
/// that a later version wrote, may be perfectly good and stays where it is.
StorageProblem setAsideIfDamaged(const QString &path, const Error &error);

} // namespace lightsout
