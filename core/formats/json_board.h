#pragma once

#include "core/formats/formats.h"

namespace lightsout {

/// Reads a JSON object with a board in it, such as the command line prints. It may give states and
/// a goal; a field that gives other rules is an error. A bare list of rows is left to the general
/// reader for text.
Attempt readJsonBoard(parse::Text text, const ReadOptions &options);
QByteArray writeJsonBoard(const Game &game);

} // namespace lightsout
