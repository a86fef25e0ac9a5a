#include "core/reason/reasoner.h"

#include "core/reason/shortcuts.h"

#include <numeric>

namespace lightsout {

namespace {

bool isPress(const Deduction &step)
{
    return step.presses.begin()->second != 0;
}

} // namespace

bool Reasoner::appliesTo(const Puzzle &puzzle)
{
    constexpr int mostLights = 400;
    return puzzle.rules.lightCount() <= mostLights && !puzzle.rules.isOrdered()
           && puzzle.goal.isOneBoard() && puzzle.form() == Form::Tiles;
}

Reasoner::Reasoner(const Puzzle &position)
    : m_position(position)
    , m_reached(position.rules.size.cellCount())
    , m_isOpen(position.rules.size.cellCount())
    , m_settled(position.rules.darkBoard())
{
    const Rules &rules = position.rules;
    const Board missing = position.goal.board() - position.initial;
    std::map<Cell, std::size_t> balanceOf;
    for (const Cell light : rules.lights()) {
        if (rules.uncounted.contains(light))
            continue;
        balanceOf[light] = m_balances.size();
        m_balances.push_back({.light = light, .missing = missing.at(light)});
    }
    for (const Cell button : rules.buttons()) {
        m_isOpen[indexOf(button)] = true;
        ++m_openCount;
        for (const Wire &wire : rules.wiresOf(button)) {
            if (const auto balance = balanceOf.find(wire.light); balance != balanceOf.end()) {
                m_balances[balance->second].open[button] = wire.amount;
                m_reached[indexOf(button)].push_back(balance->second);
            }
        }
    }
}

void Reasoner::settle(Cell button, int presses)
{
    if (!isOpen(button))
        return;
    m_isOpen[indexOf(button)] = false;
    --m_openCount;
    m_settled.set(button, presses);
    for (const std::size_t index : m_reached[indexOf(button)]) {
        Balance &balance = m_balances[index];
        balance.missing -= presses * balance.open.extract(button).mapped();
        balance.settled.push_back(button);
    }
}

void Reasoner::settle(const Deduction &step)
{
    for (const auto &[button, presses] : step.presses)
        settle(button, presses);
}

std::optional<Deduction> Reasoner::forcedStep(const Techniques &allowed) const
{
    std::optional<Deduction> step =
        allowed.contains(Technique::LastButton) ? lastButton() : std::nullopt;
    return step || !allowed.contains(Technique::Pair) ? step : pair();
}

std::optional<Deduction> Reasoner::nextStep(const Techniques &allowed, const Guide &guide) const
{
    using enum Technique;
    if (guide.solution == m_settled)
        return std::nullopt;
    // The shortcuts see the board as it is once the settled presses are made.
    Puzzle ahead = m_position;
    ahead.initial = ahead.rules.afterPresses(ahead.initial, m_settled);
    const Board rest = guide.solution - m_settled;

    std::optional<Deduction> step = allowed.contains(LastButton) ? lastButton() : std::nullopt;
    if (!step && allowed.contains(Footprint))
        step = footprintStep(ahead, rest);
    if (!step && allowed.contains(Pair))
        step = pair();
    if (!step && allowed.contains(Mirror))
        step = mirror(guide);
    if (!step && allowed.contains(Chase)) {
        step = chaseStep(ahead, rest, allowed.contains(QuietPattern) ? &guide.solver : nullptr);
        if (step) {
            std::erase_if(step->presses, [this](const auto &top) { return !isOpen(top.first); });
            step = step->presses.empty() ? std::nullopt : step;
        }
    }
    return step || !allowed.contains(Try) ? step : attempt(guide);
}

std::optional<Deduction> Reasoner::lastButton() const
{
    std::optional<Deduction> first;
    for (const Balance &balance : m_balances) {
        const bool isRight = balance.missing % m_position.rules.states == 0;
        if (balance.open.size() != 1 || (first && isRight))
            continue;
        const auto [button, amount] = *balance.open.begin();
        std::optional<Deduction> step =
            decided(Technique::LastButton, button, amount, balance.missing, {&balance});
        if (step && isPress(*step))
            return step;
        first = first ? first : step;
    }
    return first;
}

std::optional<Deduction> Reasoner::pair() const
{
    std::optional<Deduction> first;
    for (const Balance &fewer : m_balances) {
        if (fewer.open.empty())
            continue;
        for (const std::size_t index : m_reached[indexOf(fewer.open.begin()->first)]) {
            const Balance &more = m_balances[index];
            if (more.open.size() != fewer.open.size() + 1
                || !std::ranges::includes(more.open, fewer.open))
                continue;
            const auto [button, amount] = *std::ranges::mismatch(more.open, fewer.open).in1;
            std::optional<Deduction> step = decided(Technique::Pair, button, amount,
                                                    more.missing - fewer.missing, {&more, &fewer});
            if (step && isPress(*step))
                return step;
            first = first ? first : step;
        }
    }
    return first;
}

std::optional<Deduction> Reasoner::decided(Technique technique, Cell button, int amount,
                                           int missing,
                                           const std::vector<const Balance *> &lights) const
{
    // An amount such as 2 of 4 states leaves a choice.
    const int states = m_position.rules.states;
    if (std::gcd(amount, states) != 1)
        return std::nullopt;
    int presses = 0;
    while ((missing - presses * amount) % states != 0)
        ++presses;
    Deduction step{.technique = technique, .presses = {{button, presses}}};
    for (const Balance *balance : lights) {
        step.lights.push_back(balance->light);
        std::ranges::copy(balance->settled, std::back_inserter(step.premises));
    }
    return step;
}

std::optional<Deduction> Reasoner::mirror(const Guide &guide) const
{
    const Board done = guide.pressed + m_settled;
    const Puzzle atStart(m_position.design(), guide.start, m_position.goal);
    for (const CellImages &image : symmetriesOf(atStart, guide.pressed + guide.solution)) {
        for (const Cell button : done.litCells()) {
            const Cell twin = image.at(button);
            if (!isOpen(button) && isOpen(twin) && done.at(twin) == 0)
                return Deduction{.technique = Technique::Mirror,
                                 .presses = {{twin, done.at(button)}},
                                 .lights = {button},
                                 .premises = {button}};
        }
    }
    return std::nullopt;
}

/// A press at the light with the fewest open buttons, where a wrong try would show soonest.
Deduction Reasoner::attempt(const Guide &guide) const
{
    Deduction step;
    std::size_t fewest = SIZE_MAX;
    for (const Cell button : (guide.solution - m_settled).litCells()) {
        if (step.presses.empty())
            step.presses = {{button, guide.solution.at(button)}};
        for (const std::size_t index : m_reached[indexOf(button)]) {
            if (const Balance &balance = m_balances[index]; balance.open.size() < fewest) {
                fewest = balance.open.size();
                step.presses = {{button, guide.solution.at(button)}};
                step.lights = {balance.light};
            }
        }
    }
    return step;
}

} // namespace lightsout
