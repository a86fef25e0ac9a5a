#pragma once

#include "core/board/rules.h"

namespace lightsout {

// Changes to what single buttons do. Each turns a pattern into a wiring first.

/// The wires must be in reading order.
void setWires(Rules &rules, Cell button, std::vector<Wire> wires);
/// Where the button does nothing to the light, it adds 0.
Wire wireOf(const Rules &rules, Cell button, Cell light);
void setWire(Rules &rules, Cell button, Wire wire);
/// Makes the button add more steps to the light. A full turn takes the wire away.
void addSteps(Rules &rules, Cell button, Cell light, int steps = 1);

} // namespace lightsout
