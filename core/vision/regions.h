#pragma once

#include "core/vision/pixels.h"

#include <QPointF>

namespace lightsout {

/// The contrast of each pixel with the one to its left and with the one above it.
struct Edges
{
    explicit Edges(const Pixels &pixels);

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> left;
    std::vector<std::uint8_t> above;
};

/// Connected pixels.
struct Region
{
    QRect box;
    int area = 0;
    QPointF centroid;
};

/// A picture divided into regions.
class RegionMap
{
public:
    /// Areas of flat colour: neighbours are joined if their contrast is at most `threshold`.
    static RegionMap ofAreas(const Edges &edges, int threshold);
    /// Outlines and icons: joins the pixels that contrast with a neighbour by more than
    /// `threshold`.
    static RegionMap ofOutlines(const Edges &edges, int threshold);

    /// Leaves out specks of a few pixels.
    const std::vector<Region> &regions() const { return m_regions; }
    /// Null for a speck, and outside the picture.
    const Region *at(QPoint point) const;

private:
    /// Pixels of one row, from `begin` to before `end`.
    struct Run
    {
        int begin = 0;
        int end = 0;
        /// While runs are joined, an earlier run of its region. Then the region's index, or -1.
        int owner = 0;
    };

    int rootOf(int run);
    /// Joins each run of the last row to those that it touches above, if `joins(begin, end)` holds
    /// for the columns that they share. With a `reach` of 1, runs also touch diagonally.
    template <typename Joins>
    void finishRow(int reach, const Joins &joins);
    void collectRegions();

    std::vector<Run> m_runs;
    /// The first run of each row, and the number of runs.
    std::vector<int> m_rowStarts{0};
    std::vector<Region> m_regions;
};

/// A picture's regions at several thresholds, since none suits both faint lines and noisy tiles.
struct Scene
{
    explicit Scene(const Pixels &pixels);

    Edges edges;
    std::vector<RegionMap> areas;
    /// The boxes of the regions that could be a tile or its icon, each once, from the narrowest.
    std::vector<QRectF> figures;
};

} // namespace lightsout
