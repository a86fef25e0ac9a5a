#include "ui/board/shape_layout.h"

#include "ui/board/network_layout.h"

#include <QLineF>
#include <QRectF>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace lightsout {

namespace {

// In tiles.
constexpr qreal lineHeight = 0.3;
constexpr qreal widestLabel = 2.4;
constexpr qreal widthOfLetter = 0.15;
/// Around a shape that folds up, for the marks on its joins.
constexpr qreal joinMargin = 0.55;

/// A longer row of lamps or levers goes on in the next.
constexpr int longestLeverRow = 12;

qreal labelWidthFor(const std::vector<Cell> &cells, const Design &design)
{
    qsizetype longest = 0;
    for (const Cell cell : cells) {
        if (design.appearance.names.contains(cell))
            longest = std::max(longest, design.appearance.names.at(cell).size());
    }
    return widthOfLetter * qreal(longest + 1);
}

/// From the centre of a tile to that of its name.
qreal labelDistance(const ShapeLayout &layout)
{
    return 0.57 + layout.labelHeight / 2;
}

void placeTiles(ShapeLayout &layout, const Tiling &tiling)
{
    layout.tile = {tiling.cornerCount()};
    layout.labelsOnTiles = true;
    layout.labelWidth = std::min(layout.labelWidth, 0.6);
    for (const Cell cell : tiling.cells()) {
        layout.centres[cell] = tiling.centreOf(cell);
        layout.labels[cell] = layout.centres[cell] + QPointF(0, 0.29);
    }
}

/// Puts the cells in centred rows, from this height on. Returns the height of the last row.
qreal placeInRows(ShapeLayout &layout, const std::vector<Cell> &cells, int rowLength,
                  QSizeF spacing, qreal top, qreal labelOffset)
{
    const int count = int(cells.size());
    for (int i = 0; i < count; ++i) {
        const int row = i / rowLength;
        const int inRow = std::min(rowLength, count - row * rowLength);
        layout.centres[cells[i]] = {(i % rowLength - (inRow - 1) / 2.0) * spacing.width(),
                                    top + row * spacing.height()};
        layout.labels[cells[i]] = layout.centres[cells[i]] + QPointF(0, labelOffset);
    }
    return layout.centres[cells.back()].y();
}

std::vector<Cell> cellsOf(Size size)
{
    return Rules::classic(size).lights();
}

void placeLevers(ShapeLayout &layout, const Design &design, QSizeF spacing)
{
    const Rules &rules = design.rules;
    const auto rowLength = [](std::size_t count) {
        const int longest = std::max(longestLeverRow, int(std::sqrt(2.0 * qreal(count))));
        const int rows = (int(count) + longest - 1) / longest;
        return (int(count) + rows - 1) / rows;
    };
    layout.tile = TileShape::disc();
    // Long names for the levers need not push the lamps apart.
    const auto spacingOf = [&](const std::vector<Cell> &cells) {
        return QSizeF(
            std::clamp(labelWidthFor(cells, design) + 0.1, 1.3, std::max(1.3, spacing.width())),
            spacing.height());
    };
    const std::vector<Cell> lamps = cellsOf(rules.lightSize());
    const std::vector<Cell> levers = rules.possibleButtons();
    const int lampRow = rules.lampRows > 1 ? rules.size.width : rowLength(lamps.size());
    const qreal last =
        placeInRows(layout, lamps, lampRow, spacingOf(lamps), 0, -labelDistance(layout));
    placeInRows(layout, levers, rowLength(levers.size()), spacingOf(levers),
                last + std::clamp(0.4 * lampRow, 2.2, 3.6), labelDistance(layout) - 0.11);
}

/// Any levers stand below the sliders or the rings. A ring has its name on its knob.
void placeDials(ShapeLayout &layout, const Design &design, QSizeF spacing)
{
    const DialLayout &dials = layout.dials.emplace(design);
    layout.tile = TileShape::disc();
    for (const Cell light : design.rules.lights()) {
        const QRectF area = dials.areaOf(light.column);
        layout.centres[light] = area.center();
        if (!dials.hasRings)
            layout.labels[light] = {area.left() - std::max(layout.labelWidth, 0.5) / 2,
                                    area.center().y()};
    }
    if (!design.rules.hasLevers())
        return;
    const std::vector<Cell> levers = design.rules.possibleButtons();
    placeInRows(layout, levers, longestLeverRow / 2,
                {std::max(1.4, spacing.width()), spacing.height()}, dials.bounds().bottom() + 0.6,
                labelDistance(layout) - 0.11);
}

/// The direction from a node that is furthest from all of its edges, as a unit vector.
QPointF freeDirection(QPointF node, const std::vector<QPointF> &neighbours)
{
    constexpr int step = 45;
    QLineF best;
    qreal widest = -1;
    for (int turn = 0; turn < 360; turn += step) {
        const QLineF ray = QLineF::fromPolar(1, 270 + turn);
        qreal nearest = 180;
        for (const QPointF neighbour : neighbours) {
            const qreal angle = ray.angleTo({node, neighbour});
            nearest = std::min({nearest, angle, 360 - angle});
        }
        if (nearest > widest + 1) {
            widest = nearest;
            best = ray;
        }
    }
    return best.p2();
}

std::set<Edge> edgesOf(const Rules &network)
{
    std::set<Edge> edges;
    for (const Cell node : network.lights()) {
        for (const Wire &wire : std::get<Wiring>(network.reach).wires[node.column]) {
            if (wire.light != node)
                edges.insert(std::minmax(node.column, wire.light.column));
        }
    }
    return edges;
}

/// For a ring and for a network.
void placeNodes(ShapeLayout &layout, const Rules &rules, bool steady)
{
    const int count = rules.size.width;
    const std::set<Edge> edges = rules.isRing() ? std::set<Edge>() : edgesOf(rules);
    layout.tile = TileShape::disc();
    layout.isClosed = rules.isRing() || steady;
    const std::vector<QPointF> places = layout.isClosed
                                            ? placesOnCircle(count, count > 1 ? 1.1 : 0)
                                            : layOutNetwork(count, {edges.begin(), edges.end()});
    std::vector<std::vector<QPointF>> neighbours(count, layout.isClosed ? std::vector{QPointF()}
                                                                        : std::vector<QPointF>());
    for (const auto &[a, b] : edges) {
        neighbours[a].push_back(places[b]);
        neighbours[b].push_back(places[a]);
    }
    for (const Cell node : rules.size.cells()) {
        const QPointF place = layout.centres[node] = places[node.column];
        const QPointF away = freeDirection(place, neighbours[node.column]);
        layout.labels[node] =
            place + labelDistance(layout) * away
            + QPointF(away.x() * std::max(0.0, layout.labelWidth - layout.labelHeight) / 2, 0);
    }
}

/// Moves everything to start at the top left, and sets the extent.
void fitExtent(ShapeLayout &layout, qreal margin)
{
    QRectF bounds = layout.dials ? layout.dials->bounds() : QRectF();
    for (const auto &[cell, centre] : layout.centres)
        bounds |= QRectF(centre - QPointF(0.5, 0.5), QSizeF(1, 1));
    for (const auto &[cell, centre] : layout.labels)
        bounds |= QRectF(centre - QPointF(layout.labelWidth, layout.labelHeight) / 2,
                         QSizeF(layout.labelWidth, layout.labelHeight));
    bounds.adjust(-margin, -margin - (layout.countsAbove ? 0.45 : 0), margin, margin);
    for (auto *points : {&layout.centres, &layout.labels}) {
        for (auto &[cell, point] : *points)
            point -= bounds.topLeft();
    }
    if (layout.dials)
        layout.dials->origin -= bounds.topLeft();
    layout.extent = bounds.size();
}

} // namespace

ShapeLayout::ShapeLayout(const Design &design, Options options) : ShapeLayout(design.rules.size)
{
    const Rules &rules = design.rules;
    const bool labelled = options.labelled && design.appearance.hasNames();
    if (rules.shapeInfo().isRectangle() && !rules.isRing() && !labelled
        && design.form() == Form::Tiles)
        return;
    const bool hasNodes = rules.shapeInfo().links == ShapeInfo::Links::Edges;
    const qreal longest = labelled ? labelWidthFor(cellsOf(size), design) : 0;
    labelWidth = std::min(longest, widestLabel);
    labelLines =
        rules.shapeInfo().hasSide() ? 1 : std::clamp(int(std::ceil(longest / widestLabel)), 1, 4);
    labelHeight = lineHeight * labelLines;
    const QSizeF spacing(std::max(1.1, labelWidth + 0.1), labelled ? 1.25 + labelHeight : 1.1);
    if (design.form() != Form::Tiles)
        placeDials(*this, design, spacing);
    else if (rules.shapeInfo().hasSide())
        placeTiles(*this, *rules.tiling());
    else if (rules.hasLevers())
        placeLevers(*this, design, spacing);
    else if (hasNodes || rules.isRing())
        placeNodes(*this, rules, options.steady);
    else
        placeInRows(*this, cellsOf(size), size.width, spacing, 0, labelDistance(*this));
    countsAbove = tile.isSquare() && size.height == 1 && rules.states > 2;
    std::erase_if(labels,
                  [&](const auto &label) { return !labelled || !rules.hasCell(label.first); });
    const qreal margin = rules.tiling()->isFlat() ? 0.12 : joinMargin;
    fitExtent(*this, options.labelled ? margin : 0);
    for (const auto &[cell, centre] : centres)
        path.push_back(cell);
    if (hasNodes && !isClosed && !dials)
        std::ranges::sort(path, {}, [this](Cell node) {
            return std::pair(qRound(100 * centres[node].x()), centres[node].y());
        });
}

Cell ShapeLayout::stepFrom(Cell cell, Cell step) const
{
    if (isGrid())
        return {std::clamp(cell.row + step.row, 0, size.height - 1),
                std::clamp(cell.column + step.column, 0, size.width - 1)};
    if (!contains(cell))
        return path.front();
    if (step.row == 0) {
        const auto index = std::ranges::find(path, cell) - path.begin() + step.column;
        const auto count = std::ssize(path);
        return path[isClosed ? (index + count) % count
                             : std::clamp<std::ptrdiff_t>(index, 0, count - 1)];
    }
    Cell best = cell;
    qreal least = qInf();
    for (const auto &[other, centre] : centres) {
        const QPointF offset = (centre - centres.at(cell)) * step.row;
        // Of two that are as near, up takes the left one and down the right, so each undoes the
        // other.
        const qreal cost = offset.y() + 1.2 * std::abs(offset.x()) - 0.01 * offset.x();
        if (offset.y() > 0.3 && cost < least) {
            least = cost;
            best = other;
        }
    }
    return best;
}

} // namespace lightsout
