#include "core/infer/explanation.h"

#include "core/solve/elimination_method.h"

namespace lightsout {

namespace {

/// Looks for a change of the lights among the presses of an answer.
class PartFinder
{
public:
    PartFinder(const Puzzle &puzzle, const Answer &answer, const Board &lights)
        : m_puzzle(puzzle)
        , m_answer(answer)
        , m_lights(lights)
        , m_method(puzzle.rules, answer.presses.litCells(), {})
    {
    }

    /// Some presses of the answer, or one press of any button.
    std::optional<std::vector<Press>> plain() const
    {
        for (const Press press : allPresses()) {
            if (after(press) == m_lights)
                return std::vector{press};
        }
        return partFrom(m_puzzle.initial);
    }

    /// One press of any button, and some of the answer.
    std::optional<std::vector<Press>> withAWrongPress() const
    {
        for (const Cell button : m_puzzle.rules.buttons()) {
            if (std::optional<std::vector<Press>> presses = partFrom(after(button))) {
                presses->insert(presses->begin(), button);
                return presses;
            }
        }
        return std::nullopt;
    }

    Board after(Press press) const
    {
        Board board = m_puzzle.initial;
        m_puzzle.rules.press(board, press.button, press.direction);
        return board;
    }

private:
    std::vector<Press> allPresses() const
    {
        std::vector<Press> presses;
        for (const Cell button : m_puzzle.rules.buttons()) {
            presses.emplace_back(button);
            if (m_puzzle.rules.bothWays)
                presses.emplace_back(button, -1);
        }
        return presses;
    }

    std::optional<std::vector<Press>> partFrom(const Board &start) const
    {
        const std::optional<Board> presses = m_method.pressesFor(start - m_lights);
        if (!presses || m_puzzle.rules.hasDialRules()
            || std::ranges::any_of(presses->litCells(), [&, this](Cell button) {
                   return presses->at(button) > m_answer.presses.at(button);
               }))
            return std::nullopt;
        return Answer{.presses = *presses}.sequence();
    }

    const Puzzle &m_puzzle;
    const Answer &m_answer;
    const Board &m_lights;
    EliminationMethod m_method;
};

} // namespace

Explanation explain(const RuleLearner &learner, const Answer &answer, std::optional<Press> asked,
                    const Board &lights)
{
    using enum Explanation::Kind;
    const Puzzle &puzzle = learner.puzzle();
    if (lights == puzzle.initial)
        return {Unchanged};
    const PartFinder finder(puzzle, answer, lights);
    if (asked && finder.after(*asked) == lights)
        return {Presses, {*asked}};

    const bool isTold = learner.basis() == RuleLearner::Basis::Told && learner.isOrderKnown()
                        && asked && learner.isKnown(asked->button);
    const bool couldBeAsked =
        asked && !isTold && learner.isLikeAPress(asked->button, lights - puzzle.initial);
    if (couldBeAsked && !puzzle.rules.isButton(asked->button))
        return {Surprise};
    std::optional<std::vector<Press>> presses = finder.plain();
    if (!presses && couldBeAsked)
        return {Surprise};
    if (!presses)
        presses = finder.withAWrongPress();
    if (!presses) {
        const bool isWrongPress =
            learner.seenCount() > 0
            && std::ranges::any_of(puzzle.rules.possibleButtons(), [&](Cell button) {
                   return !learner.isKnown(button)
                          && learner.isLikeAPress(button, lights - puzzle.initial);
               });
        return {isWrongPress || puzzle.isGoal(lights) ? MovedOn : OtherPuzzle};
    }

    // On a small board, presses of buttons that are only assumed may fit by chance.
    const bool isCertain = std::ranges::all_of(*presses, [&](Press press) {
        return learner.isKnown(press.button) && learner.isOrderKnown();
    });
    return isCertain || puzzle.isGoal(lights) ? Explanation{Presses, *presses}
                                              : Explanation{MovedOn};
}

} // namespace lightsout
