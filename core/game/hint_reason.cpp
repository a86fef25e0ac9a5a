#include "core/game/hint_reason.h"

namespace lightsout {

namespace {

using ButtonsOfLights = std::map<Cell, std::vector<Cell>>;

HintReason reasonFor(Cell button, const Game &game, const Board &presses, const Board &missing,
                     const ButtonsOfLights &reaching)
{
    using enum HintReason::Kind;
    const Rules &rules = game.rules();
    const std::vector<Wire> wires = rules.wiresOf(button);
    const auto findLight = [&](const auto &isRuledOut) -> std::optional<Cell> {
        for (const Wire &wire : wires) {
            const auto cannotHelp = [&](Cell other) {
                return other == button || (presses.at(other) == 0 && isRuledOut(other, wire.light));
            };
            if (missing.at(wire.light) != 0
                && std::ranges::all_of(reaching.at(wire.light), cannotHelp))
                return wire.light;
        }
        return std::nullopt;
    };
    if (const auto light = findLight([](Cell, Cell) { return false; }))
        return {OnlyButton, light};
    // Give a reason only if it does not also hold for a button that must not be pressed.
    const auto fixesAll = [&](Cell pressed) {
        return std::ranges::all_of(rules.wiresOf(pressed), [&](const Wire &wire) {
            return (missing.at(wire.light) - wire.amount) % rules.states == 0;
        });
    };
    if (fixesAll(button) && std::ranges::none_of(rules.buttons(), [&](Cell other) {
            return presses.at(other) == 0 && fixesAll(other);
        }))
        return {AllRight, {}};
    const int pressed = game.pressed().at(button);
    if (const auto light =
            findLight([&](Cell other, Cell) { return game.pressed().at(other) != 0; });
        light && pressed == 0)
        return {OnlyButtonLeft, light};
    const bool isTopmost = rules.shapeInfo().isRectangle() && presses.firstLit()->row == button.row;
    if (const auto light = findLight([&](Cell other, Cell reached) {
            return isTopmost && other.row <= reached.row && reached.row < button.row;
        });
        light && light->row < button.row)
        return {OnlyButtonBelow, light};
    if (pressed != 0 && pressed + presses.at(button) == rules.states && !rules.isOrdered())
        return {TakesBack, {}};
    return {};
}

} // namespace

std::pair<Press, HintReason> bestExplainedPress(const Game &game, const Answer &answer)
{
    // Beyond this nobody checks a reason, and finding one would slow the window down.
    constexpr int mostLights = 400;
    const Rules &rules = game.rules();
    std::pair best{answer.sequence(1).front(), HintReason()};
    if (rules.lightCount() > mostLights || rules.hasDialRules() || !game.puzzle().goal.isOneBoard())
        return best;

    ButtonsOfLights reaching;
    for (const Cell button : rules.buttons()) {
        for (const Cell light : rules.lightsOf(button))
            reaching[light].push_back(button);
    }
    const auto rank = [](const HintReason &reason) {
        return reason.kind == HintReason::Kind::None ? INT_MAX : int(reason.kind);
    };
    const Board missing = game.puzzle().goal.board() - game.lights();
    const std::vector<Cell> candidates =
        rules.isOrdered() ? std::vector{best.first.button} : answer.presses.litCells();
    for (const Cell button : candidates) {
        if (const HintReason reason = reasonFor(button, game, answer.presses, missing, reaching);
            rank(reason) < rank(best.second))
            best = {button, reason};
    }
    return best;
}

} // namespace lightsout
