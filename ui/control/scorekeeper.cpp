#include "ui/control/scorekeeper.h"

#include "core/io/level_list.h"

#include <algorithm>

namespace lightsout {

Scorekeeper::Scorekeeper(Document &document, const Adviser &adviser, const QString &folder,
                         StorageReporter &reporter)
    : m_document(document)
    , m_adviser(adviser)
    , m_reporter(reporter)
    , m_store(folder)
{
    connect(&document, &Document::pressed, this, &Scorekeeper::score);
    sync();
}

const Level *Scorekeeper::suggestedLevel() const
{
    const std::vector<Level> &levels = allLevels();
    const auto passed = [this](const Level &level) { return progress().levels.contains(level.id); };
    auto next = std::ranges::find_if(levels | std::views::reverse, passed).base();
    if (next == levels.end())
        next = std::ranges::find_if_not(levels, passed);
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
