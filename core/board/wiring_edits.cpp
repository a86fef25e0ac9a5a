#include "core/board/wiring_edits.h"

#include <algorithm>

namespace lightsout {

void setWires(Rules &rules, Cell button, std::vector<Wire> wires)
{
    if (!std::holds_alternative<Wiring>(rules.reach))
        rules.reach = rules.wiring();
    std::get<Wiring>(rules.reach).wires[rules.size.indexOf(button)] = std::move(wires);
}

Wire wireOf(const Rules &rules, Cell button, Cell light)
{
    const std::vector<Wire> wires = rules.wiresOf(button);
    const auto wire = std::ranges::find(wires, light, &Wire::light);
    return wire == wires.end() ? Wire{light, 0} : *wire;
}

void setWire(Rules &rules, Cell button, Wire wire)
{
    std::vector<Wire> wires = rules.wiresOf(button);
    std::erase_if(wires, [&](const Wire &old) { return old.light == wire.light; });
    if (!wire.sets)
        wire.amount = rules.reduced(wire.amount);
    if (wire.sets || wire.amount != 0)
        wires.insert(std::ranges::lower_bound(wires, wire.light, {}, &Wire::light), wire);
    setWires(rules, button, std::move(wires));
}

void addSteps(Rules &rules, Cell button, Cell light, int steps)
{
    const int amount = wireOf(rules, button, light).amount + steps;
    setWire(rules, button, {light, reducedAmount(amount, rules.states)});
}

} // namespace lightsout
