#pragma once

#include "core/formats/formats.h"

namespace lightsout {

/// Reads a JSON object with a board in it, such as the command line prints. It may give states,
/// wrap and a goal; an unknown field is unread. A bare list of rows is left to the general reader
/// for text.
Attempt readJsonBoard(parse::Text text, const ReadOptions &options);
QByteArray writeJsonBoard(const Game &game);

} // namespace lightsout
