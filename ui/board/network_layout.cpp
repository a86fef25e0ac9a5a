#include "ui/board/network_layout.h"

#include "core/base/random.h"

#include <QLineF>
#include <QPolygonF>
#include <QTransform>
#include <QtMath>

#include <algorithm>
#include <numbers>
#include <numeric>

// Several layouts are made, and the most readable is taken: a circle, two circles, and some from
// stress majorization, which moves the nodes until their distances match those along the edges.

namespace lightsout {

namespace {

using Places = std::vector<QPointF>;

// In tiles.
constexpr qreal edgeLength = 2.4;
constexpr qreal nodeDistance = 1.45;
constexpr qreal edgeClearance = 0.68;

/// Past this many edges, comparing layouts would take too long.
constexpr std::size_t mostComparedEdges = 100;

qreal lengthOf(QPointF vector)
{
    return std::sqrt(QPointF::dotProduct(vector, vector));
}

/// From the nearest point of the edge to the node.
QPointF offsetFromEdge(const Places &places, Edge edge, int node)
{
    const QPointF along = places[edge.second] - places[edge.first];
    const QPointF offset = places[node] - places[edge.first];
    const qreal share =
        QPointF::dotProduct(offset, along) / std::max(QPointF::dotProduct(along, along), 1e-9);
    return offset - std::clamp(share, 0.0, 1.0) * along;
}

/// The number of edges between each two nodes. Separate parts count as a little further apart than
/// any two nodes that are connected.
std::vector<std::vector<int>> hopCounts(int nodeCount, const std::vector<Edge> &edges)
{
    std::vector hops(nodeCount, std::vector(nodeCount, nodeCount));
    for (const auto &[a, b] : edges)
        hops[a][b] = hops[b][a] = 1;
    for (int via = 0; via < nodeCount; ++via) {
        for (std::vector<int> &from : hops) {
            for (int to = 0; to < nodeCount; ++to)
                from[to] = std::min(from[to], from[via] + hops[via][to]);
        }
    }
    int longest = 1;
    for (const std::vector<int> &from : hops) {
        for (const int count : from)
            longest = count < nodeCount ? std::max(longest, count) : longest;
    }
    for (std::vector<int> &from : hops)
        std::ranges::replace(from, nodeCount, longest / 2 + 1);
    return hops;
}

void reduceStress(Places &places, const std::vector<std::vector<int>> &hops)
{
    constexpr int rounds = 120;
    for (int round = 0; round < rounds && places.size() > 1; ++round) {
        for (std::size_t node = 0; node < places.size(); ++node) {
            QPointF sum;
            qreal weights = 0;
            for (std::size_t other = 0; other < places.size(); ++other) {
                if (other == node)
                    continue;
                const qreal wanted = edgeLength * hops[node][other];
                const QPointF away = places[node] - places[other];
                sum += (places[other] + away * (wanted / std::max(lengthOf(away), 1e-6)))
                       / (wanted * wanted);
                weights += 1 / (wanted * wanted);
            }
            places[node] = sum / weights;
        }
    }
}

/// Pushes nodes away from each other, and from these edges.
void makeRoom(Places &places, const std::vector<Edge> &edges)
{
    constexpr int rounds = 60;
    const auto push = [](QPointF offset, qreal wanted) {
        const qreal length = lengthOf(offset);
        const QPointF direction = length > 1e-6 ? offset / length : QPointF(0.6, 0.8);
        return direction * (std::max(0.0, 1.05 * wanted - length) / 2);
    };
    for (int round = 0; round < rounds; ++round) {
        for (int node = 0; node < std::ssize(places); ++node) {
            for (const Edge &edge : edges) {
                if (edge.first == node || edge.second == node || 4 * round > 3 * rounds)
                    continue;
                const QPointF by = push(offsetFromEdge(places, edge, node), edgeClearance);
                places[node] += by;
                places[edge.first] -= by / 2;
                places[edge.second] -= by / 2;
            }
            for (int other = 0; other < node; ++other) {
                const QPointF by = push(places[node] - places[other], nodeDistance);
                places[node] += by;
                places[other] -= by;
            }
        }
    }
}

/// Turns the layout so that it is wide rather than high, with the first node on the left.
void straighten(Places &places)
{
    const QPointF centre =
        std::accumulate(places.begin(), places.end(), QPointF()) / qreal(places.size());
    qreal skew = 0;
    qreal width = 0;
    for (const QPointF place : places) {
        const QPointF offset = place - centre;
        skew += 2 * offset.x() * offset.y();
        width += offset.x() * offset.x() - offset.y() * offset.y();
    }
    QTransform turn = QTransform().rotateRadians(-std::atan2(skew, width) / 2);
    if (turn.map(places.front() - centre).x() > 0)
        turn.rotate(180);
    for (QPointF &place : places)
        place = turn.map(place - centre);
}

/// An edge through a node misleads, a crossing only distracts, a long edge is hard to follow, and a
/// large layout has small tiles.
qreal penaltyOf(const Places &places, const std::vector<Edge> &edges)
{
    const QSizeF extent =
        QPolygonF(QList<QPointF>(places.begin(), places.end())).boundingRect().size();
    qreal penalty = 0.2 * std::max(extent.width(), 1.4 * extent.height());
    for (const Edge &edge : edges) {
        const QLineF line(places[edge.first], places[edge.second]);
        penalty += 0.05 * line.length();
        for (int node = 0; node < std::ssize(places); ++node) {
            if (node != edge.first && node != edge.second
                && lengthOf(offsetFromEdge(places, edge, node)) < 0.85 * edgeClearance)
                penalty += 20;
        }
        for (const auto &[a, b] : edges) {
            const bool adjacent =
                a == edge.first || a == edge.second || b == edge.first || b == edge.second;
            if (!adjacent && line.intersects({places[a], places[b]}) == QLineF::BoundedIntersection)
                penalty += 0.5;
        }
    }
    return penalty;
}

/// The first half of the nodes outside, and the second half inside, turned by this part of a step.
Places twoCircles(int nodeCount, qreal turn)
{
    const Places inner = placesOnCircle(nodeCount / 2, 1.2 * nodeDistance, turn);
    Places places =
        placesOnCircle(nodeCount - nodeCount / 2, lengthOf(inner.front()) + 1.3 * nodeDistance);
    places.insert(places.end(), inner.begin(), inner.end());
    return places;
}

/// Whether the edges stay the same when both of those circles turn by one node.
bool turnsWithTwoCircles(int nodeCount, const std::vector<Edge> &edges)
{
    const int half = nodeCount / 2;
    const auto next = [half](int node) { return (node / half * half) + ((node + 1) % half); };
    return nodeCount % 2 == 0 && std::ranges::all_of(edges, [&](const Edge &edge) {
               return std::ranges::count(edges, Edge{next(edge.first), next(edge.second)})
                          + std::ranges::count(edges, Edge{next(edge.second), next(edge.first)})
                      > 0;
           });
}

} // namespace

Places placesOnCircle(int count, qreal leastRadius, qreal turn)
{
    const qreal radius = std::max(
        leastRadius, count > 1 ? nodeDistance / 2 / std::sin(std::numbers::pi / count) : 0);
    Places places;
    for (int i = 0; i < count; ++i) {
        const qreal angle = 2 * std::numbers::pi * (i + turn) / count;
        places.emplace_back(radius * std::sin(angle), -radius * std::cos(angle));
    }
    return places;
}

Places layOutNetwork(int nodeCount, const std::vector<Edge> &edges)
{
    const bool compared = edges.size() <= mostComparedEdges && nodeCount <= 60;
    Places best = placesOnCircle(nodeCount, nodeCount > 2 ? nodeDistance : 0);
    if (edges.empty())
        return best;
    // The symmetry of two circles is worth some crossings.
    constexpr qreal symmetryBonus = 0.5;
    qreal least = compared ? penaltyOf(best, edges) : qInf();
    const auto consider = [&](const Places &places, qreal factor) {
        if (const qreal penalty = compared ? factor * penaltyOf(places, edges) : 0;
            penalty < least) {
            least = penalty;
            best = places;
        }
    };
    for (const qreal turn : {0.0, 0.5}) {
        if (compared && nodeCount >= 6 && turnsWithTwoCircles(nodeCount, edges))
            consider(twoCircles(nodeCount, turn), symmetryBonus);
    }

    const auto hops = hopCounts(nodeCount, edges);
    Random random(1);
    Places start = placesOnCircle(nodeCount);
    for (int attempt = 0; attempt < (compared ? 6 : 1); ++attempt) {
        Places places = start;
        reduceStress(places, hops);
        makeRoom(places, compared ? edges : std::vector<Edge>());
        straighten(places);
        consider(places, 1);
        random.shuffle(start);
    }
    return best;
}

} // namespace lightsout
