#pragma once

#include "core/parse/statements.h"

namespace lightsout::parse {

// The lines of a description that say what a press does. Reading throws a Refusal.

Error unknownLight(const QString &name, const Design &design);
Error idleSelf();

/// Sorts names such as "B", "A" or "n10", "n9", and leaves any others in their order.
QStringList inCountingOrder(QStringList names);

/// The nodes that the edges name, in the order in which a row of values gives them. If a start has
/// been given, `count` is its length, and otherwise 0.
QStringList nodesOf(const std::vector<Edge> &edges, int count);

/// Makes a network of rules that have their lights and names.
Design withEdges(Design design, const std::vector<Edge> &edges, bool changesItself);

/// Gives rules that have their lights the buttons of the description: on those lights if they go
/// by the same names, and otherwise as levers.
Design withButtons(Design design, const Statements &statements, const ReadOptions &options);

} // namespace lightsout::parse
