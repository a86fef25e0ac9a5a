#include "core/session/session.h"

namespace lightsout {

namespace {

/// A stored game that was not set up in Solve stands for no puzzle.
std::optional<Game> puzzleSetUpIn(SavedGameStore &store)
{
    std::optional<Game> game = store.resume();
    return game && game->origin().kind == Origin::Kind::Edited ? game : std::nullopt;
}

} // namespace

Session::Session(Preferences &settings, const QString &dataFolder, quint64 seed)
    : preferences(settings)
    , random(seed)
    , folder(dataFolder)
    , packs(folder, reporter)
    , savedGames(folder, packs.catalogue())
    , savedInSolve(folder, packs.catalogue(), "solve")
    , document(Dealer::openingGame(savedGames.resume(), random.next()),
               std::bind_front(&Session::update, this), puzzleSetUpIn(savedInSolve))
    , scores(document, adviser, packs, preferences, folder, reporter)
{
    QObject::connect(&document, &Document::aboutToChange, &clock, [this] {
        clock.bookTime();
        lessonOverlay.stopDemonstration();
    });
    // This is connected before any widget is, and so runs first.
    QObject::connect(&document, &Document::changed, &adviser, [this] { publish(); });
    QObject::connect(&packs, &PackLibrary::changed, &autosaver, [this] {
        autosaver.flush();
        savedGames.setCatalogue(packs.catalogue());
        savedInSolve.setCatalogue(packs.catalogue());
    });
    preferences.follow(setting::allowance, &document, [this](int repeats) {
        document.setFreeAllowance(repeats < 0 ? std::nullopt : std::optional(repeats));
    });
}

/// The one place where the parts learn of a change. The document signals only after this.
void Session::update(Document::Change change)
{
    // Update each part with its signals blocked. The annealer reads the adviser, so it comes later.
    {
        const QSignalBlocker overlayIsQuiet(lessonOverlay);
        const QSignalBlocker annealerIsQuiet(annealer);
        const QSignalBlocker playbackIsQuiet(playback);
        adviser.follow(change);
        playback.follow();
        lessonOverlay.stopDemonstration();
        lessonOverlay.setMarks({});
        workbench.follow();
        inquiry.follow();
        annealer.follow();
        race.follow(document.game().remainingPuzzle());
        dealer.cancel();
        autosaver.follow(change);
    }

    // The clock and the scores write to the game, and need the other parts to be up to date.
    clock.refresh();

    m_hasScored = scores.follow(change) || m_hasScored;
}

/// Widgets redraw on the adviser's signal, which the annealer passes on. The disk comes last, so
/// that it does not hold up the answer to a click.
void Session::publish()
{
    adviser.publish();
    if (std::exchange(m_hasScored, false))
        scores.sync();
}

void Session::playNext()
{
    const Game &game = document.game();
    const Level *next = game.isScored() ? scores.suggestedLevel() : nullptr;
    // Go on within the same pack. A level with the number 1 starts another one.
    const Catalogue &catalogue = *packs.catalogue();
    if (const Level *level = catalogue.find(game.origin().id);
        level && level != &catalogue.levels().back() && std::next(level)->number > 1)
        next = std::next(level);
    if (next)
        autosaver.play(next->newGame());
    else
        dealer.deal(dealer.size());
}

void Session::setPlayerPresent(bool present)
{
    clock.setPlayerPresent(present);
    if (!present)
        autosaver.flush();
    folder.retry();
    scores.sync();
}

} // namespace lightsout
