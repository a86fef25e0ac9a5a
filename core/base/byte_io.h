#pragma once

#include "core/base/error.h"

#include <QByteArray>

#include <functional>
#include <optional>

class QFile;
class QFileDevice;

namespace lightsout {

constexpr qint64 maxFileBytes = qint64{256} << 20;

/// Takes the next piece of an output, and returns false if it could not.
using ByteSink = std::function<bool(QByteArrayView)>;

Error isFolder();
Error readError(const QFileDevice &device);
Error writeError(const QFileDevice &device);
Error fileTooLarge(qint64 limitInBytes);

/// Returns the error, if there is one.
[[nodiscard]] std::optional<Error> openToRead(QFile &file, const QString &path);

/// Both refuse more than 256 MB. The device may be a pipe.
Result<QByteArray> readAll(QFileDevice &device);
Result<QByteArray> readFile(const QString &path);

/// Writes and flushes. Returns the error, if there is one.
[[nodiscard]] std::optional<Error> writeAll(QFileDevice &device, QByteArrayView bytes);

} // namespace lightsout
