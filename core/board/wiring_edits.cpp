#include "core/board/wiring_edits.h"

#include <algorithm>

namespace lightsout {

void setWires(Rules &rules, Cell button, std::vector<Wire> wires)
{
    if (!std::holds_alternative<Wiring>(rules.reach))
        rules.reach = rules.wiring();
    std::get<Wiring>(rules.reach).wires[rules.size.indexOf(button)] = std::move(wires);
}

void addSteps(Rules &rules, Cell button, Cell light, int steps)
{
    std::vector<Wire> wires = rules.wiresOf(button);
    auto wire = std::ranges::lower_bound(wires, light, {}, &Wire::light);
    if (wire == wires.end() || wire->light != light)
        wire = wires.insert(wire, {light, 0});
    wire->amount = reducedAmount(wire->amount + steps, rules.states);
    if (wire->amount == 0)
        wires.erase(wire);
    setWires(rules, button, std::move(wires));
}

} // namespace lightsout
