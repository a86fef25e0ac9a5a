#pragma once

#include "core/base/error.h"

#include <QFile>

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
inline StorageProblem setAsideIfDamaged(const QString &path, const Error &error)
{
    if (error.kind == Error::Kind::CannotRead || error.kind == Error::Kind::NewerVersion)
        return {path, error};
    QString target;
    for (int number = 1; target.isEmpty() || QFile::exists(target); ++number)
        target = path + ".damaged-" + QString::number(number);
    return {path, error, QFile::rename(path, target) ? target : QString()};
}

} // namespace lightsout
