#pragma once

#include "core/base/random.h"
#include "core/game/document.h"
#include "core/session/adviser.h"
#include "core/session/annealer_control.h"
#include "core/session/autosaver.h"
#include "core/session/dealer.h"
#include "core/session/game_clock.h"
#include "core/session/lesson_overlay.h"
#include "core/session/playback.h"
#include "core/session/scorekeeper.h"
#include "core/storage/preferences.h"
#include "ui/widgets/actions.h"

#include <functional>

namespace lightsout {

/// The state of one window, which commands change and widgets show.
///
/// The order matters: each part is connected to the document before those below it, and all of
/// them before any widget, so whoever hears of a change finds the parts above up to date.
struct Context
{
    Context(QWidget *mainWindow, Preferences &settings, QString folder, quint64 seed)
        : window(mainWindow)
        , preferences(settings)
        , dataFolder(std::move(folder))
        , random(seed)
    {
    }

    /// The parent of dialogs.
    QWidget *window;
    Preferences &preferences;
    QString dataFolder;
    /// Where all chance in the window comes from.
    Random random;
    /// The local date. Tests put another in its place.
    std::function<QDate()> today = [] { return QDate::currentDate(); };

    StorageReporter reporter;
    SavedGameStore savedGames{dataFolder};
    Document document{Dealer::openingGame(savedGames.resume(), random.next())};
    Autosaver autosaver{document, savedGames, reporter};
    LessonOverlay lessonOverlay{document};
    Adviser adviser{document};
    AnnealerControl annealer{document, adviser, preferences, random.next()};
    Playback playback{document, adviser};
    GameClock clock{document};
    Dealer dealer{document, random.next()};
    Scorekeeper scores{document, adviser, preferences, dataFolder, reporter};
    /// Replaced when the language changes.
    Actions actions;
};

} // namespace lightsout
