#pragma once

#include "ui/board/board_scene.h"
#include "ui/learn/lesson.h"

namespace lightsout {

/// What Learn knows of a lesson before it is opened.
struct LessonEntry
{
    QString title;
    /// For its card.
    QString summary;
    /// For the top of its page.
    QString instruction;
    BoardScene picture;
    Lesson *(*make)(const LessonParts &parts);
};

/// In their order. The last one is on impossible boards.
std::vector<LessonEntry> lessonList();

} // namespace lightsout
