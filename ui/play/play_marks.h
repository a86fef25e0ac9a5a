#pragma once

#include "core/session/adviser.h"
#include "core/session/lesson_overlay.h"

namespace lightsout {

/// What the game, the adviser and a lesson have to mark, put together.
BoardMarks marksOnLargeBoard(const Document &document, const Adviser &adviser,
                             const LessonOverlay &lessonOverlay);

} // namespace lightsout
