#include "core/session/scorekeeper.h"

#include "core/levels/catalogue.h"

#include <algorithm>

namespace lightsout {

Scorekeeper::Scorekeeper(Document &document, const Adviser &adviser, Preferences &preferences,
                         const QString &folder, StorageReporter &reporter)
    : m_document(document)
    , m_adviser(adviser)
    , m_preferences(preferences)
    , m_reporter(reporter)
    , m_store(folder)
{
    connect(&document, &Document::pressed, this, &Scorekeeper::score);
    connect(&document, &Document::changed, this, [&] {
        if (const Origin &origin = document.game().origin(); origin.kind == Origin::Kind::Level)
            preferences.set(setting::lastLevel, origin.id);
    });
    sync();
}

const Level *Scorekeeper::suggestedLevel() const
{
    const std::vector<Level> &levels = allLevels();
    const auto passed = [this](const Level &level) { return progress().levels.contains(level.id); };
    if (const Level *last = findLevel(m_preferences.get(setting::lastLevel));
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

void Scorekeeper::score(bool firstMove)
{
    const Game &game = m_document.game();
    if (firstMove && !game.isCounted())
        m_store.add({.gamesPlayed = 1});
    if (game.isPassed()) {
        m_store.add(Progress::ofPass(game, m_adviser.par()));
        m_document.markCounted();
    }
    if (firstMove || game.isPassed())
        sync();
}

} // namespace lightsout
