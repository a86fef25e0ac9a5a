#include "core/game/hint_reason.h"

#include "core/game/chase_notes.h"

namespace lightsout {

namespace {

Press pressToward(Cell button, int value, const Rules &rules)
{
    return {button, pressesFor(value, rules.states, rules.bothWays) == value ? 1 : -1};
}

/// The latest move whose button the solution turns back toward where it started.
std::optional<Cell> mistakenButton(const Game &game, const Board &solution)
{
    const Rules &rules = game.rules();
    const Board inAll = game.pressed() + solution;
    const auto count = [&](const Board &presses, Cell button) {
        return pressesFor(presses.at(button), rules.states, rules.bothWays);
    };
    for (const Press move : std::span(game.moves()).first(game.cursor()) | std::views::reverse) {
        const Cell button = move.button;
        if (count(inAll, button) < count(game.pressed(), button) + count(solution, button))
            return button;
    }
    return std::nullopt;
}

/// Goes back through the steps that ruled buttons out, and keeps those that the press relies on.
void addPremises(HintReason &reason, const std::vector<Deduction> &earlier)
{
    std::set<Cell> needed(reason.step.premises.begin(), reason.step.premises.end());
    for (const Deduction &step : earlier | std::views::reverse) {
        const std::size_t before = reason.ruledOut.size();
        for (const auto &[button, presses] : step.presses) {
            if (needed.contains(button))
                reason.ruledOut.push_back(button);
        }
        if (reason.ruledOut.size() > before) {
            reason.rulingOut.insert(step.technique);
            if (step.technique == Technique::LastButton)
                reason.spoilt.push_back(step.lights.front());
            needed.insert(step.premises.begin(), step.premises.end());
        }
    }
}

std::optional<HintReason> firstPress(Reasoner reasoner, const Techniques &allowed,
                                     const Guide &guide)
{
    std::vector<Deduction> earlier;
    while (const std::optional<Deduction> step = reasoner.nextStep(allowed, guide)) {
        for (const auto &[button, presses] : step->presses) {
            if (presses == 0)
                continue;
            HintReason reason{.press = pressToward(button, presses, guide.solver.rules()),
                              .step = *step};
            addPremises(reason, earlier);
            return reason;
        }
        reasoner.settle(*step);
        earlier.push_back(*step);
    }
    return std::nullopt;
}

} // namespace

HintReason reasonForHint(const Game &game, const Board &solution, const ExactSolver &solver)
{
    const Rules &rules = game.rules();
    const std::optional<Cell> mistake = mistakenButton(game, solution);
    // A chase presses many buttons that the second chase takes back. Those are no mistakes.
    if (mistake && (game.allowance() || !isChasing(game))) {
        return {.press = pressToward(*mistake, solution.at(*mistake), rules),
                .isTakeBack = true,
                .step = {.lights = rules.lightsOf(*mistake)}};
    }

    Reasoner reasoner(game.remainingPuzzle());
    for (const Cell button : rules.buttons()) {
        const bool isPressed = !mistake && game.pressed().at(button) != 0;
        if (solution.at(button) == 0 && (isPressed || game.pencil().never.at(button) != 0))
            reasoner.settle(button, 0);
    }
    const Guide guide = mistake ? Guide{solver, solution, game.lights(), rules.darkBoard()}
                                : Guide{solver, solution, game.puzzle().initial, game.pressed()};
    const std::optional<HintReason> asTaught = firstPress(reasoner, game.origin().taught, guide);
    return asTaught ? *asTaught : *firstPress(reasoner, allTechniques(), guide);
}

} // namespace lightsout
