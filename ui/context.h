#pragma once

#include "core/game/document.h"
#include "ui/actions.h"
#include "ui/control/adviser.h"
#include "ui/control/annealer_control.h"
#include "ui/control/game_clock.h"
#include "ui/control/playback.h"
#include "ui/preferences.h"

namespace lightsout {

/// The state of one window, which commands change and widgets show.
///
/// The order matters: each part is connected to the document before those below it, and all of
/// them before any widget, so whoever hears of a change finds the parts above up to date.
struct Context
{
    Context(QWidget *mainWindow, Preferences &settings, Game game)
        : window(mainWindow)
        , preferences(settings)
        , document(std::move(game))
    {
    }

    /// The parent of dialogs.
    QWidget *window;
    Preferences &preferences;
    Document document;
    Adviser adviser{document};
    AnnealerControl annealer{document, adviser, preferences};
    Playback playback{document, adviser};
    GameClock clock{document};
    Actions actions{window};
};

} // namespace lightsout
