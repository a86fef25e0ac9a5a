#include "core/infer/rule_learner.h"

#include "core/board/board_marks.h"
#include "core/board/wiring_edits.h"

#include <algorithm>
#include <numeric>

namespace lightsout {

namespace {

/// The most lights for which an elimination takes no noticeable time.
constexpr int mostLightsTested = 400;

bool isWiring(const Rules &rules)
{
    return std::holds_alternative<Wiring>(rules.reach);
}

bool reachesGoal(const ExactSolver &solver, const Puzzle &puzzle)
{
    return std::ranges::any_of(puzzle.goals(), [&](const Board &goal) {
        return solver.solve(puzzle.initial, goal).solvable;
    });
}

/// Whether the puzzle has an answer, though most boards under its rules have none.
bool hasRareAnswer(const Puzzle &puzzle)
{
    if (puzzle.rules.lightCount() > mostLightsTested)
        return false;
    const ExactSolver solver(puzzle.rules);
    return solver.method().invariantCount().capped() > 2 && reachesGoal(solver, puzzle);
}

/// The orders of the states in which every change that was seen is one step on. At most two are
/// listed, and the present order comes first.
std::vector<std::vector<int>> fittingOrders(const std::vector<Observation> &observations,
                                            int states)
{
    std::map<int, int> nextOf;
    for (const Observation &observation : observations) {
        const bool isForward = observation.press.direction > 0;
        for (const Cell light : observation.change().litCells()) {
            const int next = (isForward ? observation.after : observation.before).at(light);
            if (nextOf
                    .try_emplace((isForward ? observation.before : observation.after).at(light),
                                 next)
                    .first->second
                != next)
                return {};
        }
    }
    std::vector<std::vector<int>> orders;
    std::vector<int> order(states);
    std::iota(order.begin(), order.end(), 0);
    const auto isStep = [&](const auto &change) {
        const auto place = std::ranges::find(order, change.first) - order.begin();
        return order[(place + 1) % states] == change.second;
    };
    for (bool isNew = true; isNew && orders.size() < 2;
         isNew = std::next_permutation(order.begin() + 1, order.end())) {
        if (std::ranges::all_of(nextOf, isStep))
            orders.push_back(order);
    }
    return orders;
}

} // namespace

bool mayHaveAnswer(const Puzzle &puzzle)
{
    return puzzle.rules.lightCount() > mostLightsTested || puzzle.rules.setsLights()
           || reachesGoal(ExactSolver(puzzle.rules), puzzle);
}

RuleLearner::RuleLearner(Puzzle position, Evidence evidence)
    : m_puzzle(std::move(position))
    , m_evidence(std::move(evidence))
{
    for (const Cell button : m_evidence.uncheckedPresses)
        m_puzzle.rules.press(m_puzzle.initial, button, -1);
    learnOrder();
    collectSeenWires();
    chooseRule();
    for (const Cell button : m_evidence.uncheckedPresses)
        m_puzzle.rules.press(m_puzzle.initial, button);
    std::erase_if(m_evidence.uncheckedPresses, [this](Cell button) { return isKnown(button); });

    // A told pattern may have a million buttons.
    if (m_basis != Basis::Told || isWiring(m_puzzle.rules))
        m_unknownCount = int(std::ranges::count_if(
            m_puzzle.rules.possibleButtons(), [this](Cell button) { return !isKnown(button); }));
}

bool RuleLearner::isKnown(Cell button) const
{
    const Rules &rules = m_puzzle.rules;
    return m_seen.contains(button)
           || (m_basis == Basis::Told && (!isWiring(rules) || rules.isButton(button)));
}

bool RuleLearner::isAllKnown() const
{
    return isRuleKnown() && m_evidence.isGoalTold && !m_evidence.isTrialOpen && isSureOf({});
}

bool RuleLearner::isSureOf(const Board &presses) const
{
    return m_isOrderKnown && isSureOfLights()
           && (isRuleKnown() || std::ranges::all_of(presses.litCells(), [this](Cell button) {
                   return isKnown(button);
               }));
}

void RuleLearner::learnOrder()
{
    const int states = m_puzzle.rules.states;
    if (m_evidence.isOrderTold)
        return;
    const std::vector<std::vector<int>> orders = fittingOrders(m_evidence.observations, states);
    // Three states in the wrong order only turn each step on into a step back.
    m_isOrderKnown = orders.size() == 1 || (states == 3 && orders.empty());
    if (!orders.empty() && !std::ranges::is_sorted(orders.front()))
        reorderStates(m_puzzle, m_evidence, orders.front());
}

void RuleLearner::collectSeenWires()
{
    std::map<Cell, const Observation *> latest;
    for (const Observation &observation : m_evidence.observations) {
        const Cell button = observation.press.button;
        const std::vector<Wire> wires = observation.wires(m_evidence.firstRule);
        const Observation *earlier = std::exchange(latest[button], &observation);
        if (earlier && m_seen[button] != wires)
            m_contradiction = {*earlier, observation};
        m_seen[button] = wires;
    }
}

Rules RuleLearner::amendedFirstRule() const
{
    Rules rules = m_evidence.firstRule;
    for (const auto &[button, wires] : m_seen) {
        if (rules.wiresOf(button) != wires)
            setWires(rules, button, wires);
    }
    return rules;
}

/// An earlier puzzle's rule goes before the named ones if it gives this one an answer.
bool RuleLearner::keepsFirstRule() const
{
    if (m_evidence.isRuleTold || m_named.empty())
        return true;
    const Puzzle remembered(m_evidence.firstRule, m_puzzle.initial, m_puzzle.goal);
    const Puzzle named(m_named.front(), m_puzzle.initial, m_puzzle.goal);
    // A game may wire each puzzle anew, and a wiring often has an answer by chance.
    return remembered.rules != named.rules && mayHaveAnswer(remembered)
           && !(isWiring(remembered.rules) && hasRareAnswer(named));
}

void RuleLearner::chooseRule()
{
    const Rules &first = m_evidence.firstRule;
    m_named = namedRules(first);
    std::erase_if(m_named, [this](const Rules &named) { return !agrees(named, m_seen); });
    const bool isFirstRefuted = std::ranges::any_of(m_seen, [&](const auto &seen) {
        const std::vector<Wire> wires = first.wiresOf(seen.first);
        return wires != seen.second && !(wires.empty() && isWiring(first));
    });
    const auto choose = [this](Basis basis, Rules rules) {
        m_basis = basis;
        m_puzzle.rules = std::move(rules);
    };

    // The plates of a lock follow no pattern.
    if (m_puzzle.isLock() && isWiring(first) && (isFirstRefuted || !m_evidence.isRuleTold))
        choose(m_evidence.isRuleTold ? Basis::Remembered : Basis::Free, amendedFirstRule());
    else if (!isFirstRefuted && keepsFirstRule())
        choose(m_evidence.isRuleTold ? Basis::Told : Basis::Remembered, amendedFirstRule());
    else if (first.shapeInfo().isWired() && m_evidence.isRuleTold)
        choose(Basis::Remembered, amendedFirstRule());
    else if (!m_named.empty())
        choose(Basis::Named, m_named.front());
    else if (const std::optional<Rules> mask = maskRule(first, m_seen))
        choose(Basis::Mask, *mask);
    else if (const std::optional<Rules> symmetric = symmetricRule(first, m_seen))
        choose(Basis::Symmetric, *symmetric);
    else
        choose(Basis::Free, freeRule(first, m_seen));
}

std::optional<Press> RuleLearner::nextPress(const Answer &answer) const
{
    if (m_contradiction || !m_evidence.isGoalTold || m_puzzle.isGoal(m_puzzle.initial))
        return std::nullopt;
    if (!answer.order.empty())
        return answer.order.front();
    const std::optional<Cell> button = nextButton(answer);
    if (!button)
        return std::nullopt;
    const Rules &rules = m_puzzle.rules;
    const int value = markAt(answer.presses, *button);
    const bool turnsBack = pressesFor(value, rules.states, rules.bothWays) != value
                           || (rules.bothWays && rules.blockingLight(m_puzzle.initial, *button));
    return Press(*button, turnsBack ? -1 : 1);
}

std::optional<Cell> RuleLearner::nextButton(const Answer &answer) const
{
    const std::optional<Cell> firstOfAnswer =
        answer.solvable ? answer.presses.firstLit() : std::nullopt;
    // Without an answer, pressing one button again and again shows the order of the states.
    if (isRuleKnown())
        return answer.solvable || m_isOrderKnown ? firstOfAnswer : m_puzzle.rules.firstButton();

    const Rules &rules = m_puzzle.rules;
    std::vector<Cell> buttons =
        answer.solvable ? answer.presses.litCells() : rules.possibleButtons();
    const std::optional<int> needed = m_puzzle.neededAfter(0);
    std::erase_if(buttons, [&, this](Cell button) {
        return isKnown(button) || (needed && m_puzzle.initial.at(button) != *needed);
    });
    if (buttons.empty())
        return firstOfAnswer;
    const auto unwired =
        std::ranges::find_if(buttons, [&](Cell button) { return !rules.isButton(button); });
    return unwired == buttons.end() ? mostTelling(buttons) : *unwired;
}

/// First a button with all its neighbours, which shows a whole mask. Then the one on which the
/// named rules differ most, and the nearest to the middle.
Cell RuleLearner::mostTelling(const std::vector<Cell> &buttons) const
{
    const Rules &rules = m_puzzle.rules;
    std::size_t mostSeenAround = 0;
    for (const auto &[button, wires] : m_seen)
        mostSeenAround = std::max(mostSeenAround, lightsAround(rules, button).size());

    const auto worthOf = [&, this](Cell button) {
        std::set<std::vector<Cell>> outcomes{rules.lightsOf(button)};
        for (const Rules &named : m_named)
            outcomes.insert(named.lightsOf(button));
        const int offCentre = rules.shapeInfo().isWired()
                                  ? 0
                                  : std::abs((2 * button.row) + 1 - rules.size.height)
                                        + std::abs((2 * button.column) + 1 - rules.size.width);
        return std::tuple(std::max(mostSeenAround, lightsAround(rules, button).size()),
                          outcomes.size(), -offCentre);
    };
    std::vector<decltype(worthOf({}))> worths(buttons.size());
    std::ranges::transform(buttons, worths.begin(), worthOf);
    return buttons[std::ranges::max_element(worths) - worths.begin()];
}

bool RuleLearner::isLikeAPress(Cell button, const Board &change) const
{
    const Rules &rules = m_puzzle.rules;
    // Two puzzles differ in about half of their lights, and anywhere on the board.
    const auto isSmall = [&](Cell pressed, const std::vector<Cell> &lights) {
        return std::ranges::includes(lightsAround(rules, pressed), lights)
               || (5 * std::ssize(lights) <= rules.lightCount()
                   && std::ranges::binary_search(lights, pressed));
    };
    const std::vector<Cell> lights = change.litCells();
    if (isSmall(button, lights) || rules.lightsOf(button) == lights
        || std::ranges::any_of(
            m_named, [&](const Rules &named) { return named.lightsOf(button) == lights; }))
        return true;
    // In this game a press can change anything.
    return m_named.empty() && !isKnown(button)
           && std::ranges::any_of(m_evidence.observations, [&](const Observation &observation) {
                  return !isSmall(observation.press.button, observation.change().litCells());
              });
}

} // namespace lightsout
