#pragma once

#include "core/game/game.h"
#include "core/game/generator.h"

// The translated words for things that are stored by id.

namespace lightsout {

/// "Level 14", "Daily puzzle", "Free play".
QString gameTitle(const Origin &origin);

struct ChapterText
{
    QString title;
    QString advice;
};
/// Empty for an unknown chapter.
ChapterText chapterText(const QString &chapterId);

/// What an early level has to teach; empty for the others.
QString levelTip(const QString &levelId);

QString gradeName(Grade grade);

/// "3 repeats allowed". A negative number stands for no limit.
QString allowanceName(int repeats);

} // namespace lightsout
