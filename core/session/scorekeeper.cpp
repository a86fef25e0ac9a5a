#include "core/session/scorekeeper.h"

#include <algorithm>

namespace lightsout {

Scorekeeper::Scorekeeper(Document &document, const Adviser &adviser, const PackLibrary &packs,
                         Preferences &preferences, DataFolder &folder, StorageReporter &reporter)
    : m_document(document)
    , m_adviser(adviser)
    , m_packs(packs)
    , m_preferences(preferences)
    , m_reporter(reporter)
    , m_store(folder)
{
    connect(&document, &Document::annotated, this, &Scorekeeper::noteRevealedDaily);
    sync();
}

void Scorekeeper::noteRevealedDaily()
{
    const Game &game = m_document.game();
    if (game.origin().kind == Origin::Kind::Daily && game.isRevealed()
        && !progress().revealedDailies.contains(game.origin().id)) {
        m_store.add({.revealedDailies = {game.origin().id}});
        sync();
    }
}

const Level *Scorekeeper::suggestedLevel() const
{
    const std::vector<Level> &levels = catalogue().levels();
    const auto passed = [this](const Level &level) { return progress().levels.contains(level.id); };
    if (const Level *last = catalogue().find(m_preferences.get(setting::lastLevel));
        last && !passed(*last))
        return last;
    const auto next = std::ranges::find_if_not(levels, passed);
    return next == levels.end() ? nullptr : &*next;
}

const Chapter *Scorekeeper::finishedChapter() const
{
    const Level *level = catalogue().find(m_document.game().origin().id);
    return level && m_hasFinishedChapter ? &catalogue().chapterOf(*level) : nullptr;
}

void Scorekeeper::noteLessonDone(const QString &id)
{
    m_store.add({.lessons = {id}});
    sync();
}

void Scorekeeper::sync()
{
    m_store.sync();
    m_reporter.report();
    emit changed();
}

bool Scorekeeper::follow(Document::Change change)
{
    const Game &game = m_document.game();
    if (game.origin().kind == Origin::Kind::Level)
        m_preferences.set(setting::lastLevel, game.origin().id);
    m_hasFinishedChapter = false;
    const bool firstMove = change == Document::Change::FirstMove;
    if (m_document.isSolving() || m_document.isStudying()
        || (!firstMove && change != Document::Change::Move))
        return false;
    if (firstMove && !game.isCounted())
        m_store.add({.gamesPlayed = 1});
    if (game.isPassed()) {
        const auto isPassed = [this](const Level &level) {
            return progress().levels.contains(level.id);
        };
        const Level *level = catalogue().find(game.origin().id);
        const bool isNew = level && !isPassed(*level);
        m_store.add(
            Progress::ofPass(game, m_adviser.par(), progress().hasSeenAnswer(game.origin())));
        const std::span chapter = catalogue().levelsOf(level ? level->chapterId : QString());
        m_hasFinishedChapter =
            level && (isNew || level == &chapter.back()) && std::ranges::all_of(chapter, isPassed);
        m_document.markCounted();
    }
    return firstMove || game.isPassed();
}

} // namespace lightsout
