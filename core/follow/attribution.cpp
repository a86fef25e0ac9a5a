#include "core/follow/attribution.h"

namespace lightsout {

namespace {

class Attributor
{
public:
    Attributor(const RuleLearner &learner, std::optional<Cell> asked, const Sighting &sighting)
        : m_learner(learner)
        , m_rules(learner.puzzle().rules)
        , m_before(learner.puzzle().initial)
        , m_asked(asked)
        , m_sighting(sighting)
        , m_lights(withUnclearFrom(m_before))
    {
    }

    Attribution run() const
    {
        using enum Attribution::Kind;
        if (m_lights == m_before)
            return {Unchanged, m_before};
        const std::optional<Cell> suspect = this->suspect();
        if (suspect && isExpectedOf(*suspect))
            return {Press, after(*suspect), *suspect};
        for (const Cell button : m_rules.buttons()) {
            if (m_learner.isKnown(button) && m_learner.isOrderKnown() && isExpectedOf(button))
                return {Press, after(button), button};
        }
        if (m_learner.puzzle().isGoal(m_before))
            return {NextLevel, m_sighting.reading.lights()};

        const bool canLearn =
            suspect && !m_sighting.wasDisturbed
            && std::ranges::count(m_sighting.unclear, *suspect) == std::ssize(m_sighting.unclear);
        if (canLearn && isLikeAPressOf(*suspect))
            return surpriseBy(*suspect);
        if (areAFewPresses())
            return {MovedOn, m_lights};
        if (canLearn && couldBeAnyPressOf(*suspect))
            return surpriseBy(*suspect);
        const bool isSamePuzzle =
            m_sighting.clicked.size() > 1 || m_learner.puzzle().isGoal(m_lights);
        return {isSamePuzzle ? MovedOn : NextLevel, m_sighting.reading.lights()};
    }

private:
    /// The board that was seen, with these values where it could not be read.
    Board withUnclearFrom(const Board &values) const
    {
        Board lights = m_rules.adopted(m_sighting.reading.lights());
        for (const Cell cell : m_sighting.unclear)
            lights.set(cell, values.at(cell));
        return lights;
    }

    Board after(Cell button) const
    {
        Board lights = m_before;
        m_rules.press(lights, button);
        return lights;
    }

    bool isExpectedOf(Cell button) const { return withUnclearFrom(after(button)) == after(button); }

    /// The one button that was most likely pressed.
    std::optional<Cell> suspect() const
    {
        const std::vector<Cell> &clicked = m_sighting.clicked;
        if (clicked.size() > 1)
            return std::nullopt;
        // A hand may have left the button by the first frame that shows the press.
        if (clicked.empty() || (m_asked && m_sighting.pointedBefore == m_asked))
            return m_asked;
        return m_rules.canBeButton(clicked.front()) ? std::optional(clicked.front()) : std::nullopt;
    }

    /// A button whose own light is under a highlight is taken to change that.
    Attribution surpriseBy(Cell button) const
    {
        Board guess = m_before;
        guess.add(button, 1);
        return {Attribution::Kind::Press, withUnclearFrom(guess), button};
    }

    bool isLikeAPressOf(Cell button) const
    {
        const Board change = surpriseBy(button).lights - m_before;
        // Without the pointer's word, a change far from the button may be another's.
        return m_learner.isLikeAPress(button, change)
               && (!m_sighting.clicked.empty() || change.at(button) != 0);
    }

    /// A press may change anything, if the player clicked as asked and no pattern has held so far.
    bool couldBeAnyPressOf(Cell button) const
    {
        const bool hasPattern =
            m_learner.seenCount() > 1 && !std::holds_alternative<Wiring>(m_rules.reach);
        return !m_sighting.clicked.empty() && button == m_asked && !hasPattern;
    }

    /// Two or three presses do just this. On a small board, assumed ones often would by chance.
    bool areAFewPresses() const
    {
        constexpr int fewestLights = 16;
        constexpr int mostLights = 400;
        constexpr int mostPresses = 3;
        constexpr double mostChecks = 20;
        if (m_rules.lightCount() > mostLights)
            return false;
        const ExactSolver solver(m_rules);
        const Answer answer =
            solver.shortened(solver.solve(m_before, m_lights), stopAfterChecks(mostChecks));
        return answer.solvable && answer.length() <= mostPresses
               && (m_rules.lightCount() >= fewestLights || m_learner.isSureOf(answer.presses));
    }

    const RuleLearner &m_learner;
    const Rules &m_rules;
    const Board &m_before;
    std::optional<Cell> m_asked;
    const Sighting &m_sighting;
    /// Unclear cells are as they were.
    Board m_lights;
};

} // namespace

Attribution attribute(const RuleLearner &learner, std::optional<Cell> asked,
                      const Sighting &sighting)
{
    return Attributor(learner, asked, sighting).run();
}

} // namespace lightsout
