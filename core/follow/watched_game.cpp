#include "core/follow/watched_game.h"

namespace lightsout {

std::optional<Attribution::Kind> WatchedGame::take(Sighting sighting, const QImage &frame,
                                                   BoardWatcher::Time now)
{
    RuleLearner before = m_workbench.learner();
    const Rules &rules = m_document.game().rules();
    const auto screenshot = std::make_shared<Screenshot>(frame, sighting.reading);
    const auto inStatesOf = [&](const RuleLearner &learner) {
        return screenshot->reading.inLooks(learner.evidence().looks, rules.states);
    };
    const std::optional<PictureReading> reading = inStatesOf(before);
    const auto isKeptHole = [&](Cell hole) {
        return rules.holes.contains(hole) || std::ranges::count(sighting.unclear, hole) > 0;
    };
    if (!reading || !std::ranges::all_of(reading->rules().holes, isKeptHole))
        return std::nullopt;

    sighting.reading = *reading;
    const std::optional<Press> next = m_workbench.nextPress();
    Attribution change =
        attribute(before, next ? std::optional(next->button) : std::nullopt, sighting);
    if (change.kind == Attribution::Kind::Unchanged)
        return change.kind;
    if (continuesLastPress(sighting, change, now)) {
        before = m_lastPress->before;
        sighting.reading = *inStatesOf(before);
        sighting.clicked = {m_lastPress->button};
        sighting.pointedBefore.reset();
        change = attribute(before, m_lastPress->button, sighting);
    }
    if (!m_start || m_start->size() != rules.size)
        m_start = before.puzzle().initial;
    // A level that is restarted keeps its wiring.
    if (change.kind == Attribution::Kind::NextLevel
        && std::exchange(m_start, change.lights) == change.lights)
        change.kind = Attribution::Kind::MovedOn;
    m_lastPress.reset();
    if (change.kind == Attribution::Kind::Press)
        m_lastPress = {before, sighting, change.button, now};
    apply(before, change, screenshot);
    return change.kind;
}

/// A highlight may have hidden a part of the press, or its lights may change one after another.
bool WatchedGame::continuesLastPress(const Sighting &sighting, const Attribution &alone,
                                     BoardWatcher::Time now) const
{
    constexpr std::chrono::milliseconds longestPause{1200};
    if (!m_lastPress || sighting.wasDisturbed)
        return false;
    const Board &lights = m_document.game().lights();
    const std::vector<Cell> changed = (alone.lights - lights).litCells();
    if (std::ranges::includes(m_lastPress->sighting.unclear, changed))
        return true;

    const Rules &rules = m_document.game().rules();
    const bool isExpected =
        alone.kind == Attribution::Kind::Press && rules.lightsOf(alone.button) == changed;
    const Board earlier =
        m_lastPress->sighting.reading.lights() - m_lastPress->before.puzzle().initial;
    return now - m_lastPress->time <= longestPause && !isExpected && !m_document.game().isAtGoal()
           && std::ranges::count(sighting.clicked, m_lastPress->button)
                  == std::ssize(sighting.clicked)
           && std::ranges::none_of(changed, [&](Cell light) { return earlier.at(light) != 0; });
}

void WatchedGame::apply(const RuleLearner &before, const Attribution &change,
                        const SharedScreenshot &screenshot)
{
    Puzzle position = before.puzzle();
    Evidence evidence = before.evidence();
    if (change.kind == Attribution::Kind::Press) {
        // What a button did last is what it does. Earlier presses still tell the order of the
        // looks.
        const Observation seen{change.button, position.initial, change.lights};
        std::erase_if(evidence.observations, [&](const Observation &other) {
            return other.press == seen.press
                   && (before.isOrderKnown()
                       || other.change().litCells() != seen.change().litCells());
        });
        evidence.observations.push_back(seen);
    } else if (change.kind == Attribution::Kind::NextLevel) {
        // Some games wire each level anew, so the rule is only assumed again.
        evidence = {.firstRule = position.rules, .isRuleTold = false, .looks = evidence.looks};
    }
    evidence.isOrderTold = before.isOrderKnown();
    evidence.isBoardSure = true;
    evidence.uncheckedPresses.clear();
    position.initial = position.rules.adopted(change.lights);
    m_workbench.commit(position, evidence, Document::EditStep::Continued, screenshot);
}

void WatchedGame::end()
{
    m_lastPress.reset();
    m_start.reset();
    if (m_document.isSolving() && screenshotOf(m_document))
        m_document.edit(m_document.game(), Document::EditStep::Continued,
                        std::make_shared<Attachment>());
}

void WatchedGame::takeNextGoal()
{
    const Puzzle puzzle = m_workbench.puzzle();
    const Rules &rules = puzzle.rules;
    const int tried =
        puzzle.goal.commonState(rules).value_or(rules.commonState(puzzle.initial).value_or(0));
    m_lastPress.reset();
    m_workbench.setGoal(rules.uniformBoard((tried + 1) % rules.states));
}

} // namespace lightsout
