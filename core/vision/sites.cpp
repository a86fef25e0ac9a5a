#include "core/vision/sites.h"

namespace lightsout {

namespace {

double detailOf(const Patch &patch)
{
    // The median of five bins, one of which a pointer or a number may cover.
    constexpr std::array samples{(3 * Patch::side) + 3, (3 * Patch::side) + 8,
                                 (5 * Patch::side) + 6, (8 * Patch::side) + 3,
                                 (8 * Patch::side) + 8};
    Rgb median = 0;
    for (const Patch::Bins &channel : patch.channels) {
        std::array<Rgb, samples.size()> values{};
        std::ranges::transform(samples, values.begin(),
                               [&channel](int bin) { return channel[bin]; });
        std::ranges::sort(values);
        median = (median << 8U) | values[2];
    }
    const Patch::Bins bins = contrasts(patch, Patch::filled(median));
    int sum = 0;
    for (int row = 1; row < Patch::side - 1; ++row) {
        for (int column = 1; column < Patch::side - 1; ++column)
            sum += bins[(row * Patch::side) + column];
    }
    return double(sum) / ((Patch::side - 2) * (Patch::side - 2));
}

/// The number of the box's sides along which there is an edge.
int borderCount(const QRectF &box, const Edges &edges)
{
    constexpr int samples = 6;
    constexpr int faintestLine = 4;
    const QRect picture(0, 0, edges.width, edges.height);
    const auto crossesEdge = [&](QPointF point, QPoint direction, int reach) {
        const std::vector<std::uint8_t> &contrasts = direction.x() != 0 ? edges.left : edges.above;
        for (int step = -reach; step <= reach; ++step) {
            const QPoint at = point.toPoint() + (direction * step);
            if (picture.contains(at)
                && contrasts[(std::size_t(at.y()) * edges.width) + at.x()] > faintestLine)
                return true;
        }
        return false;
    };
    const auto hasEdge = [&](QPointF start, QPointF along, QPoint across, double pitch) {
        int misses = 0;
        for (int sample = 0; sample < samples && misses < 2; ++sample)
            misses += int(!crossesEdge(start + (along * (sample + 1.5) / (samples + 2)), across,
                                       1 + int(0.08 * pitch)));
        return int(misses < 2);
    };
    return hasEdge(box.topLeft(), {0, box.height()}, {1, 0}, box.width())
           + hasEdge(box.topRight(), {0, box.height()}, {1, 0}, box.width())
           + hasEdge(box.topLeft(), {box.width(), 0}, {0, 1}, box.height())
           + hasEdge(box.bottomLeft(), {box.width(), 0}, {0, 1}, box.height());
}

/// Whether the cell is part of an area that begins and ends at the lattice's lines, as merged tiles
/// do. A background seldom does.
bool isInPolyomino(Cell cell, const Lattice &lattice, const Scene &scene)
{
    const QPointF half = QPointF(lattice.pitch.width(), lattice.pitch.height()) / 2;
    return std::ranges::any_of(scene.areas, [&](const RegionMap &map) {
        // Marks are in the middle or at the top.
        const Region *region = map.at((lattice.centreOf(cell) + (half / 2)).toPoint());
        if (region == nullptr)
            return false;
        const QRectF box = region->box;
        return std::min(box.width() / half.x(), box.height() / half.y()) > 1.5
               && lattice.isCentred(box.topLeft() + half, 0.08)
               && lattice.isCentred(box.bottomRight() - half, 0.08);
    });
}

/// For each site, the share of its width or height, whichever is less, that a figure in its middle
/// takes.
std::vector<double> figureSizes(const Sites &sites, const Lattice &lattice, const Scene &scene)
{
    std::vector<double> sizes(sites.all.size());
    for (const QRectF &figure : scene.figures) {
        const auto [least, most] = std::minmax(
            {figure.width() / lattice.pitch.width(), figure.height() / lattice.pitch.height()});
        const Cell cell = lattice.cellAt(figure.center());
        const QPoint point(cell.column, cell.row);
        if (most < 1.1 && most < 1.4 * least && sites.window.contains(point)
            && lattice.isCentred(figure.center(), 0.06))
            sizes[sites.indexOf(point)] = std::max(sizes[sites.indexOf(point)], least);
    }
    return sizes;
}

} // namespace

std::vector<QPoint> pointsIn(const QRect &rect)
{
    std::vector<QPoint> points;
    for (int y = rect.top(); y <= rect.bottom(); ++y) {
        for (int x = rect.left(); x <= rect.right(); ++x)
            points.emplace_back(x, y);
    }
    return points;
}

bool Site::isBlank() const
{
    return detail < 2.5;
}

bool Site::isTwinOf(const Site &other) const
{
    return meanContrast(patch, other.patch) < 1.5 + (0.35 * std::min(detail, other.detail));
}

Sites::Sites(const Lattice &lattice, const Scene &scene, const PatchCutter &cutter)
    : window(lattice.windowIn({scene.edges.width, scene.edges.height}))
{
    const std::vector<QPoint> points = pointsIn(window);
    for (const QPoint point : points) {
        Site &site = all.emplace_back();
        site.patch = cutter.cut(lattice.boxOf({point.y(), point.x()}));
        site.detail = detailOf(site.patch);
    }

    // A tile is known by a figure in its middle: a large one, or one of the lattice's own.
    std::vector<double> sizes = figureSizes(*this, lattice, scene);
    for (const Cell member : lattice.members) {
        if (window.contains(member.column, member.row))
            sizes[indexOf({member.column, member.row})] = 1;
    }
    constexpr double largeFigure = 0.5;
    constexpr double smallMark = 10;
    constexpr std::size_t mostModels = 24;
    std::vector<const Site *> models;
    const auto hasModel = [&models](const Site &site) {
        return std::ranges::any_of(models,
                                   [&site](const Site *model) { return model->isTwinOf(site); });
    };
    for (std::size_t index = 0; index < all.size() && models.size() < mostModels; ++index) {
        if (sizes[index] >= largeFigure && !hasModel(all[index]))
            models.push_back(&all[index]);
    }

    for (const QPoint point : points) {
        const Cell cell{point.y(), point.x()};
        Site &site = all[indexOf(point)];
        if (sizes[indexOf(point)] >= largeFigure || (!site.isBlank() && hasModel(site))) {
            site.evidence = 1;
            continue;
        }
        const int borders = borderCount(lattice.boxOf(cell), scene.edges);
        if (isInPolyomino(cell, lattice, scene))
            site.evidence = site.detail < smallMark || borders > 2 ? 0.6 + (0.1 * borders) : -0.2;
        else if (site.isBlank())
            site.evidence = borders > 2 ? (0.3 * borders) - 0.35 : -0.05;
        else
            site.evidence = borders == 4 ? 0.3 : -0.8;
    }
}

} // namespace lightsout
