#pragma once

#include "core/formats/formats.h"

class QFileDevice;

namespace lightsout {

/// The one reader behind both programs. It knows the format by the content, not by a file's name.
Reading<LoadedGame> readGame(const QByteArray &bytes, const ReadOptions &options = {});
/// The same from an open file or pipe, where a binary format may be of any length.
Reading<LoadedGame> readGame(QFileDevice &device, const ReadOptions &options);
/// The same for text that is already decoded.
Reading<LoadedGame> readGameText(parse::Text text, const ReadOptions &options);

} // namespace lightsout
