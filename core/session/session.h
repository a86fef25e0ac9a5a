#pragma once

#include "core/session/annealer_control.h"
#include "core/session/autosaver.h"
#include "core/session/dealer.h"
#include "core/session/game_clock.h"
#include "core/session/lesson_overlay.h"
#include "core/session/my_games.h"
#include "core/session/playback.h"
#include "core/session/race.h"
#include "core/session/scorekeeper.h"

namespace lightsout {

class ScreenSource;

/// Everything that one window knows, with no widget in it. A place hands each of its widgets the
/// parts that the widget uses.
class Session
{
public:
    /// Progress and unfinished games are kept in the data folder. The seed decides which puzzles
    /// are dealt.
    Session(Preferences &settings, const QString &dataFolder, quint64 seed);

    /// After a level, the next one; after a daily puzzle, the levels; otherwise a new puzzle.
    void playNext();
    /// The clock runs only while the player is there, and leaving saves everything.
    void setPlayerPresent(bool present);

    Preferences &preferences;
    /// Where all chance in the window comes from.
    Random random;
    /// The local date. Tests put another in its place.
    std::function<QDate()> today = [] { return QDate::currentDate(); };

    /// Tests put drawn frames here, in place of the desktop's.
    std::shared_ptr<const ScreenSource> screen;

    DataFolder folder;
    StorageReporter reporter{folder};
    PackLibrary packs;
    SavedGameStore savedGames;
    SavedGameStore savedInSolve;
    Document document;
    Autosaver autosaver{document, savedGames, savedInSolve, reporter};
    LessonOverlay lessonOverlay{document};
    Adviser adviser{document};
    AnnealerControl annealer{adviser, preferences, random.next()};
    Race race;
    Workbench workbench{document, adviser};
    RuleInquiry inquiry{document, workbench};
    MyGames myGames{document, workbench, inquiry, folder, reporter};
    Playback playback{document, adviser};
    GameClock clock{document};
    Dealer dealer{document, preferences, random.next()};
    Scorekeeper scores;

private:
    void update(Document::Change change);
    void publish();

    /// The progress has a result that is not on disk yet.
    bool m_hasScored = false;
};

} // namespace lightsout
