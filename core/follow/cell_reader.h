#pragma once

#include "core/picture/picture_reader.h"
#include "core/vision/metric.h"

#include <map>

namespace lightsout {

/// The rings that are drawn over a game lie between these radii, in parts of a cell's span.
constexpr double ringsFrom = 0.27;
constexpr double ringsTo = 0.39;

/// Reads the cells of one game again and again, by what each look was seen to be. It never uses
/// the part of a cell where a ring could be.
class CellReader
{
public:
    struct Cells
    {
        /// The nearest look of each cell.
        std::vector<int> looks;
        /// The cells that are not like that look, such as those that are covered or half faded.
        std::vector<int> unfit;

        bool operator==(const Cells &) const = default;
    };

    /// The patches are those of the grid's cells, and have these looks.
    CellReader(const PictureGrid &grid, const std::vector<Patch> &patches,
               const std::vector<int> &looks);

    Cells read(const std::vector<Patch> &patches) const;
    /// Whether it also differs where all looks are alike, such as between the tiles.
    bool isCovered(const Patch &patch) const;
    /// From now on, the look may also be like this.
    void addSample(const Patch &patch, int look);
    /// How many bins of two patches differ by more than this contrast.
    int countDifferences(const Patch &a, const Patch &b, int contrast) const;

private:
    /// For each bin, the range of colours that a look has had there.
    struct Range
    {
        Patch lowest;
        Patch highest;

        void include(const Patch &patch);
        /// The patch within the range that is nearest to this one.
        Patch nearestTo(const Patch &patch) const;
    };

    Patch::BinSet m_underRings;
    Metric m_metric;
    std::map<int, Range> m_ranges;
};

} // namespace lightsout
