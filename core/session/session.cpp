#include "core/session/session.h"

namespace lightsout {

Session::Session(Preferences &settings, const QString &dataFolder, quint64 seed)
    : preferences(settings)
    , random(seed)
    , folder(dataFolder)
    , packs(folder, reporter)
    , savedGames(folder, packs.catalogue())
    , savedInSolve(folder, packs.catalogue(), "solve")
    , document(Dealer::openingGame(savedGames.resume(), random.next()),
               std::bind_front(&Session::update, this), savedInSolve.resume())
    , scores(document, adviser, packs, preferences, folder, reporter)
{
    QObject::connect(&document, &Document::aboutToChange, &clock, [this] {
        clock.bookTime();
        lessonOverlay.stopDemonstration();
    });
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
    // 1. Each part catches up in silence. The annealer goes by the adviser, so it comes later.
    {
        const QSignalBlocker overlayIsQuiet(lessonOverlay);
        const QSignalBlocker annealerIsQuiet(annealer);
        const QSignalBlocker playbackIsQuiet(playback);
        adviser.follow(change);
        playback.follow();
        lessonOverlay.stopDemonstration();
        lessonOverlay.setMarks({});
        workbench.follow();
        // A look at the empty Solve leaves the work on the game in Play as it is.
        if (!document.isBlank()) {
            annealer.follow();
            comparison.follow(document.game().remainingPuzzle());
        }
        dealer.cancel();
        autosaver.follow(change);
    }

    // 2. What follows from the change is noted in the game.
    clock.refresh();

    const bool scored = scores.follow(change);

    // 3. Widgets redraw on the adviser's signal, which the annealer passes on. The disk comes last,
    // so that it does not hold up the answer to a click.
    adviser.publish();
    if (scored)
        scores.sync();
}

void Session::playNext()
{
    const Game &game = document.game();
    const Level *next = game.isScored() ? scores.suggestedLevel() : nullptr;
    // The numbers start again with each pack.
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
