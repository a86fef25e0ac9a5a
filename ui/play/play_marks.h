#pragma once

#include "core/board/board_marks.h"

namespace lightsout {

struct Context;

/// What the game, the adviser and a lesson have to mark, put together.
BoardMarks marksOnLargeBoard(const Context &context);

} // namespace lightsout
