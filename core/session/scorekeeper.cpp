#include "core/session/scorekeeper.h"

#include <algorithm>

namespace lightsout {

Scorekeeper::Scorekeeper(Document &document, const Adviser &adviser, SharedCatalogue catalogue,
                         Preferences &preferences, const QString &folder, StorageReporter &reporter)
    : m_document(document)
    , m_adviser(adviser)
    , m_catalogue(std::move(catalogue))
    , m_preferences(preferences)
    , m_reporter(reporter)
    , m_store(folder)
{
    sync();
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

void Scorekeeper::sync()
{
    m_reporter.report(m_store.sync());
    emit changed();
}

bool Scorekeeper::follow(Document::Change change)
{
    const Game &game = m_document.game();
    if (game.origin().kind == Origin::Kind::Level)
        m_preferences.set(setting::lastLevel, game.origin().id);
    const bool firstMove = change == Document::Change::FirstMove;
    if (m_document.isSolving() || (!firstMove && change != Document::Change::Move))
        return false;
    if (firstMove && !game.isCounted())
        m_store.add({.gamesPlayed = 1});
    if (game.isPassed()) {
        m_store.add(Progress::ofPass(game, m_adviser.par()));
        m_document.markCounted();
    }
    return firstMove || game.isPassed();
}

} // namespace lightsout
