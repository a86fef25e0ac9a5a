#pragma once

#include "core/error.h"

#include <QByteArray>

#include <optional>

class QFile;
class QFileDevice;

namespace lightsout {

/// Returns the error, if there is one.
[[nodiscard]] std::optional<Error> openToRead(QFile &file, const QString &path);

/// Both refuse more than 256 MB. The device may be a pipe.
Result<QByteArray> readAll(QFileDevice &device);
Result<QByteArray> readFile(const QString &path);

/// Writes and flushes. Returns the error, if there is one.
[[nodiscard]] std::optional<Error> writeAll(QFileDevice &device, const QByteArray &bytes);

/// Replaces the file in one step, or leaves it as it was and returns the error.
[[nodiscard]] std::optional<Error> writeFile(const QString &path, const QByteArray &bytes);

} // namespace lightsout
