#pragma once

#include <QPointF>

#include <utility>
#include <vector>

namespace lightsout {

/// Two nodes, by their numbers.
using Edge = std::pair<int, int>;

/// Places for the nodes, in tiles, that keep them clear of each other and of edges that are not
/// theirs. The same network always gets the same places.
std::vector<QPointF> layOutNetwork(int nodeCount, const std::vector<Edge> &edges);

/// Places on a circle that has room for this many tiles, clockwise from the top.
std::vector<QPointF> placesOnCircle(int count, qreal leastRadius = 0, qreal turn = 0);

} // namespace lightsout
