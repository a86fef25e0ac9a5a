#pragma once

#include "core/formats/reader.h"

#include <functional>

namespace lightsout {

/// Reads an input with many boards, one a line or in blocks between blank lines, and calls `use`
/// with each in turn. It stops at the first error or question, or when `use` returns false. The
/// result lists all that was passed over.
Reading<std::vector<PassedOver>> readEachGame(const QByteArray &bytes, const ReadOptions &options,
                                              const std::function<bool(const LoadedGame &)> &use);

} // namespace lightsout
