#pragma once

#include "core/error.h"

namespace lightsout {

/// One or two translated sentences of plain text that name the cause and, if it has one, the place.
QString describe(const Error &error);

} // namespace lightsout
