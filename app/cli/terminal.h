#pragma once

namespace lightsout::cli {

/// Makes the standard streams pass bytes unchanged, and a console show them as UTF-8, until the
/// program ends. Only Windows needs to be told.
void useBinaryStreams();

bool isStandardErrorATerminal();

} // namespace lightsout::cli
