#include "core/vision/regions.h"

#include <array>
#include <cmath>
#include <span>
#include <tuple>

namespace lightsout {

namespace {

constexpr std::array areaThresholds{1, 4, 12, 32};
constexpr std::array outlineThresholds{6, 24};
constexpr int smallestRegion = 10;

/// Whether the region is compact, and its weight is near the middle of its box.
bool couldBeFigure(const Region &region)
{
    const auto [narrow, wide] = std::minmax({region.box.width(), region.box.height()});
    const QPointF offset = region.centroid - QRectF(region.box).center();
    return narrow >= 3 && wide >= 5 && wide <= 3.5 * narrow
           && std::abs(offset.x()) <= 0.15 * region.box.width()
           && std::abs(offset.y()) <= 0.15 * region.box.height();
}

} // namespace

Edges::Edges(const Pixels &pixels)
    : width(pixels.width)
    , height(pixels.height)
    , left(pixels.colours.size())
    , above(pixels.colours.size())
{
    const auto compare = [&pixels](std::span<std::uint8_t> contrasts, std::size_t distance) {
        const std::span<const Rgb> colours = pixels.colours;
        for (std::size_t index = distance; index < colours.size(); ++index)
            contrasts[index] = std::uint8_t(contrast(colours[index], colours[index - distance]));
    };
    compare(left, 1);
    compare(above, width);
    for (int y = 0; y < height; ++y)
        left[pixels.indexOf(0, y)] = 0;
}

int RegionMap::rootOf(int run)
{
    while (m_runs[run].owner != run)
        run = m_runs[run].owner = m_runs[m_runs[run].owner].owner;
    return run;
}

template <typename Joins>
void RegionMap::finishRow(int reach, const Joins &joins)
{
    const int start = m_rowStarts.back();
    int upper = m_rowStarts.size() > 1 ? m_rowStarts[m_rowStarts.size() - 2] : start;
    int lower = start;
    m_rowStarts.push_back(int(m_runs.size()));
    while (upper < start && lower < m_rowStarts.back()) {
        const int begin = std::max(m_runs[upper].begin, m_runs[lower].begin);
        const int end = std::min(m_runs[upper].end, m_runs[lower].end);
        if (begin < end + reach && joins(begin, end)) {
            const auto [first, second] = std::minmax({rootOf(upper), rootOf(lower)});
            m_runs[second].owner = first;
        }
        ++(m_runs[upper].end < m_runs[lower].end ? upper : lower);
    }
}

void RegionMap::collectRegions()
{
    // An owner is never after its run, so one pass finds every root.
    std::vector<int> areas(m_runs.size());
    for (Run &run : m_runs) {
        run.owner = m_runs[run.owner].owner;
        areas[run.owner] += run.end - run.begin;
    }
    for (int y = 0; y + 1 < std::ssize(m_rowStarts); ++y) {
        for (int index = m_rowStarts[y]; index < m_rowStarts[y + 1]; ++index) {
            Run &run = m_runs[index];
            if (run.owner != index) {
                run.owner = m_runs[run.owner].owner;
            } else if (areas[index] < smallestRegion) {
                run.owner = -1;
            } else {
                run.owner = int(m_regions.size());
                m_regions.push_back({.box = {}, .area = areas[index], .centroid = {}});
            }
            if (run.owner < 0)
                continue;
            Region &region = m_regions[run.owner];
            const QRect box(run.begin, y, run.end - run.begin, 1);
            region.box |= box;
            region.centroid += QRectF(box).center() * (double(box.width()) / region.area);
        }
    }
}

RegionMap RegionMap::ofAreas(const Edges &edges, int threshold)
{
    RegionMap map;
    const auto isEdge = [threshold](int contrast) { return contrast > threshold; };
    for (int y = 0; y < edges.height; ++y) {
        const auto left = edges.left.begin() + (std::ptrdiff_t(y) * edges.width);
        const auto above = edges.above.begin() + (std::ptrdiff_t(y) * edges.width);
        for (int begin = 0; begin < edges.width;) {
            const int end = int(std::find_if(left + begin + 1, left + edges.width, isEdge) - left);
            map.m_runs.push_back({begin, end, int(map.m_runs.size())});
            begin = end;
        }
        map.finishRow(0, [&](int begin, int end) {
            return !std::all_of(above + begin, above + end, isEdge);
        });
    }
    map.collectRegions();
    return map;
}

RegionMap RegionMap::ofOutlines(const Edges &edges, int threshold)
{
    RegionMap map;
    for (int y = 0; y < edges.height; ++y) {
        const auto isEdge = [&, row = std::size_t(y) * edges.width](int x) {
            return std::max(edges.left[row + x], edges.above[row + x]) > threshold;
        };
        for (int x = 0; x < edges.width; ++x) {
            const int begin = x;
            while (x < edges.width && isEdge(x))
                ++x;
            if (x > begin)
                map.m_runs.push_back({begin, x, int(map.m_runs.size())});
        }
        map.finishRow(1, [](int, int) { return true; });
    }
    map.collectRegions();
    return map;
}

const Region *RegionMap::at(QPoint point) const
{
    if (point.y() < 0 || point.y() + 1 >= std::ssize(m_rowStarts))
        return nullptr;
    const std::span row(m_runs.begin() + m_rowStarts[point.y()],
                        m_runs.begin() + m_rowStarts[point.y() + 1]);
    const auto run = std::ranges::upper_bound(row, point.x(), {}, &Run::end);
    const bool isFound = run != row.end() && run->begin <= point.x() && run->owner >= 0;
    return isFound ? &m_regions[run->owner] : nullptr;
}

Scene::Scene(const Pixels &pixels) : edges(pixels)
{
    const auto addFigures = [this](const RegionMap &map, int overhang) {
        for (const Region &region : map.regions()) {
            if (couldBeFigure(region))
                figures.emplace_back(region.box.adjusted(0, 0, -overhang, -overhang));
        }
    };
    for (const int threshold : areaThresholds)
        addFigures(areas.emplace_back(RegionMap::ofAreas(edges, threshold)), 0);
    // An outline includes the first pixel past the figure's right and lower sides.
    for (const int threshold : outlineThresholds)
        addFigures(RegionMap::ofOutlines(edges, threshold), 1);

    std::ranges::sort(figures, {}, [](const QRectF &box) {
        return std::tuple(box.width(), box.height(), box.y(), box.x());
    });
    figures.erase(std::ranges::unique(figures).begin(), figures.end());
}

} // namespace lightsout
