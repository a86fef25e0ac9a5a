#pragma once

#include "core/infer/evidence.h"
#include "core/infer/rule_guesses.h"
#include "core/solve/exact_solver.h"

namespace lightsout {

/// Finds the simplest rule that agrees with the evidence, and says what is still only assumed.
/// README.md explains the method.
class RuleLearner
{
public:
    /// Where the rule comes from.
    enum class Basis { Told, Remembered, Named, Mask, Symmetric, Free };

    /// The position has the rule that was last derived.
    RuleLearner(Puzzle position, Evidence evidence);

    /// The position under the rule that was found. Both have their states in the order found.
    const Puzzle &puzzle() const { return m_puzzle; }
    const Evidence &evidence() const { return m_evidence; }
    Basis basis() const { return m_basis; }

    /// It was seen, or we were told what it does.
    bool isKnown(Cell button) const;
    int seenCount() const { return int(m_seen.size()); }
    int unknownCount() const { return m_unknownCount; }
    bool isRuleKnown() const { return m_unknownCount == 0 && !m_contradiction; }
    bool isOrderKnown() const { return m_isOrderKnown; }
    /// The board, the goal and the rule. Only then is anything proven about the other game.
    bool isAllKnown() const;
    /// The lights here are those of the other game.
    bool isSureOfLights() const
    {
        return m_evidence.isBoardSure && m_evidence.uncheckedPresses.empty();
    }
    /// Whether these presses do in the other game what they do here.
    bool isSureOf(const Board &presses) const;

    /// Two observations of one button that differ, the earlier first. The rule follows the later.
    const std::optional<std::array<Observation, 2>> &contradiction() const
    {
        return m_contradiction;
    }

    /// What to press next, given the answer to puzzle(). Empty if no press would help.
    std::optional<Press> nextPress(const Answer &answer) const;
    /// Whether this change of the lights is more likely a press of the button than another puzzle.
    bool isLikeAPress(Cell button, const Board &change) const;

private:
    void learnOrder();
    void collectSeenWires();
    void chooseRule();
    /// The first rule with the seen buttons in place of its own.
    Rules amendedFirstRule() const;
    bool keepsFirstRule() const;
    std::optional<Cell> nextButton(const Answer &answer) const;
    Cell mostTelling(const std::vector<Cell> &buttons) const;

    Puzzle m_puzzle;
    Evidence m_evidence;
    SeenWires m_seen;
    /// The named rules that agree with what was seen.
    std::vector<Rules> m_named;
    Basis m_basis = Basis::Told;
    int m_unknownCount = 0;
    bool m_isOrderKnown = true;
    std::optional<std::array<Observation, 2>> m_contradiction;
};

/// Whether some presses, in any order, lead to the goal. It is quick, and so takes the answer for
/// granted on a large board.
bool mayHaveAnswer(const Puzzle &puzzle);

} // namespace lightsout
