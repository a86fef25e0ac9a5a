#pragma once

#include "core/follow/attribution.h"
#include "core/picture/screenshot.h"
#include "core/session/workbench.h"

namespace lightsout {

/// Keeps the puzzle in Solve true to a game that is watched. Every change replaces the last, so
/// that hours of it take no more memory.
class WatchedGame
{
public:
    WatchedGame(Document &document, Workbench &workbench)
        : m_document(document)
        , m_workbench(workbench)
    {
    }

    /// Empty if the sighting has other holes than the puzzle, and so is no position of it.
    std::optional<Attribution::Kind> take(Sighting sighting, const QImage &frame,
                                          BoardWatcher::Time now);
    /// The game did not end at the goal, so another look is the one that wins.
    void takeNextGoal();
    /// Drops the last frame, which shows our own rings.
    void end();

private:
    /// The last press, which a later change may turn out to be part of.
    struct LastPress
    {
        RuleLearner before;
        Sighting sighting;
        Cell button;
        BoardWatcher::Time time;
    };

    bool continuesLastPress(const Sighting &sighting, const Attribution &alone,
                            BoardWatcher::Time now) const;
    void apply(const RuleLearner &before, const Attribution &change,
               const SharedScreenshot &screenshot);

    Document &m_document;
    Workbench &m_workbench;
    std::optional<LastPress> m_lastPress;
    /// The lights as this level was first seen.
    std::optional<Board> m_start;
};

} // namespace lightsout
