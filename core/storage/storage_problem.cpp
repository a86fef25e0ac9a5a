#include "core/storage/storage_problem.h"

#include <QFile>

namespace lightsout {

StorageProblem setAsideIfDamaged(const QString &path, const Error &error)
{
    if (error.kind == Error::Kind::CannotRead || error.kind == Error::Kind::NewerVersion)
        return {path, error};
    QString target;
    for (int number = 1; target.isEmpty() || QFile::exists(target); ++number)
        target = path + ".damaged-" + QString::number(number);
    return {path, error, QFile::rename(path, target) ? target : QString()};
}

} // namespace lightsout
