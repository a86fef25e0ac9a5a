#include "core/session/autosaver.h"

#include "core/run/task_runner.h"

namespace lightsout {
namespace {

using namespace std::chrono_literals;

/// A lone move is written at once. A drag or a playback is written only this often.
constexpr std::chrono::milliseconds betweenWrites = 150ms;
constexpr std::chrono::milliseconds betweenLargeWrites = 1s;
/// For when nothing but the clock has moved.
constexpr std::chrono::milliseconds betweenClockWrites = 15s;

} // namespace

Autosaver::Autosaver(Document &document, SavedGameStore &playStore, SavedGameStore &solveStore,
                     StorageReporter &reporter)
    : m_document(document)
    , m_playStore(playStore)
    , m_solveStore(solveStore)
    , m_reporter(reporter)
    , m_latest(document.game())
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        if (m_latest && m_latest->rules().size.cellCount() > maxCells)
            writeInBackground();
        else
            write();
    });

    connect(&document, &Document::aboutToRestart, this, [this] {
        flush();
        if (m_latest && !m_latest->moves().empty() && !m_document.isStudying())
            m_store->keepAsEarlierTry(*m_latest);
    });
    connect(&document, &Document::aboutToSetUp, this, [this] { m_keepsDraft = true; });
    connect(&document, &Document::annotated, this, &Autosaver::saveSoon);
    connect(&document, &Document::timeChanged, this, [this] { saveWithin(betweenClockWrites); });
    // Not at once, since the first frame would wait for the disk.
    saveWithin(betweenWrites);
}

void Autosaver::play(const Game &fresh)
{
    m_document.follow(m_document.playHistory());
    const Game &current = m_document.game();
    if (current.origin() == fresh.origin() && current.puzzle() == fresh.puzzle()
        && !current.isWon())
        return;
    flush();
    m_document.start(m_store->unfinishedLike(fresh).value_or(fresh));
}

std::vector<SavedGameStore::Entry> Autosaver::unfinished(int atMost, int skipped)
{
    flush();
    std::vector<SavedGameStore::Entry> games = m_store->unfinished(atMost, skipped);
    std::erase_if(games, [this](const auto &entry) {
        const std::optional<Game> &inSolve = m_document.solveHistory().game();
        return entry.game.hasSamePlay(*m_document.playHistory().game())
               || (inSolve && entry.game.hasSamePlay(*inSolve));
    });
    m_reporter.report();
    return games;
}

int Autosaver::unfinishedCount()
{
    flush();
    return m_store->unfinishedCount();
}

std::vector<Game> Autosaver::recentInSolve()
{
    constexpr int mostLookedAt = 20;
    std::vector<Game> games;
    for (SavedGameStore::Entry &entry : unfinished(mostLookedAt)) {
        if (entry.game.origin().kind == Origin::Kind::Edited)
            games.push_back(std::move(entry.game));
    }
    return games;
}

bool Autosaver::hasOtherTry()
{
    finishWriting();
    const std::optional<Game> other = m_store->unfinishedLike(m_document.game());
    return other && !other->hasSamePlay(m_document.game());
}

QSet<QString> Autosaver::begunLevels()
{
    flush();
    return m_store->begunLevels();
}

void Autosaver::flush()
{
    finishWriting();
    if (m_timer.isActive())
        write();
}

void Autosaver::write()
{
    finishWriting();
    m_timer.stop();
    if (m_latest)
        m_store->store(*m_latest);
    else
        m_store->end();
    m_nextWriteAllowed.setRemainingTime(betweenWrites);
    m_reporter.report();
}

/// Writing a large board takes several frames. A failure is reported with the next write.
void Autosaver::writeInBackground()
{
    if (!m_writing.isFinished()) {
        m_timer.start(betweenWrites);
        return;
    }
    finishWriting();
    m_writing = runInPool([&store = *m_store, game = *m_latest](const StopCheck &) {
        store.store(game);
        return true;
    });
    m_nextWriteAllowed.setRemainingTime(betweenLargeWrites);
}

void Autosaver::finishWriting()
{
    m_writing.waitForFinished();
    m_reporter.report();
}

void Autosaver::follow(Document::Change change)
{
    if (std::exchange(m_history, &m_document.followed()) != &m_document.followed()) {
        flush();
        m_store = &m_document.playersHistory() == &m_document.solveHistory() ? &m_solveStore
                                                                             : &m_playStore;
    } else if (change == Document::Change::Game && !m_document.isStudying()) {
        finishWriting();
        const std::optional<Game> &game = m_document.followed().game();
        // Every stroke of an edit is a new puzzle. Only the last is worth keeping.
        if (!std::exchange(m_keepsDraft, false) && m_document.isSolving() && m_latest && game)
            m_store->discard(*m_latest);
        else
            flush();
        if (game)
            m_store->begin(*game);
    }
    saveSoon();
}

void Autosaver::saveSoon()
{
    saveWithin(std::chrono::milliseconds(m_nextWriteAllowed.remainingTime()));
}

void Autosaver::saveWithin(std::chrono::milliseconds delay)
{
    if (m_document.isStudying())
        return;
    m_latest = m_document.followed().game();
    if (!m_timer.isActive() || m_timer.remainingTimeAsDuration() > delay)
        m_timer.start(delay);
}

} // namespace lightsout
