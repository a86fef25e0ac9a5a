#pragma once

#include "core/board/rules.h"

#include <map>

namespace lightsout {

// Changes to what single buttons do. Each turns a pattern into a wiring first.

/// The wires must be in reading order.
void setWires(Rules &rules, Cell button, std::vector<Wire> wires);
/// Makes the button add one step more to the light. A full turn takes the wire away.
void addStep(Rules &rules, Cell button, Cell light);

enum class Likewise {
    /// Another button does the same around itself.
    Shifted,
    /// A button that a turn or a mirror image of the board leads to does the same, turned likewise.
    Symmetric,
};

/// Whether the cells have fixed places in one plane.
bool canCopyWires(const Rules &rules);
/// The wires that other buttons get if they work like this one. Those that would fall off the
/// board are left out. Empty unless canCopyWires().
std::map<Cell, std::vector<Wire>> wiresLike(const Rules &rules, Cell button, Likewise how);

} // namespace lightsout
