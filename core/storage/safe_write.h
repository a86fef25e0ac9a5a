#pragma once

#include "core/base/byte_io.h"

namespace lightsout {

/// Replaces the file in one step, or leaves it as it was and returns the error. A pipe, a device or
/// an open descriptor such as /dev/stdout is written to instead.
[[nodiscard]] std::optional<Error> writeFile(const QString &path, const QByteArray &bytes);

/// The same for contents that `produce` gives in pieces.
[[nodiscard]] std::optional<Error> writeFile(const QString &path,
                                             const std::function<void(const ByteSink &)> &produce);

} // namespace lightsout
