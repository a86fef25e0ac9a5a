#pragma once

#include "ui/board/board_scene.h"
#include "ui/learn/lesson.h"
#include "ui/learn/lesson_tasks.h"

namespace lightsout {

/// What Learn knows of a lesson before it is opened.
struct LessonEntry
{
    /// Progress is stored by it.
    QString id;
    QString title;
    /// For its card.
    QString summary;
    /// For the top of its page.
    QString instruction;
    BoardScene picture;
    Lesson *(*make)(const LessonParts &parts) = nullptr;
    /// The board that it opens on.
    Puzzle ownPuzzle;
    std::unique_ptr<LessonTask> (*makeTask)(Random &random) = nullptr;
    /// Where to practise it.
    QString chapterId;
};

/// In their order. The last one is on impossible boards.
std::vector<LessonEntry> lessonList();

} // namespace lightsout
