#include "core/follow/cell_reader.h"

#include <cmath>

namespace lightsout {

namespace {

/// A contrast up to this is noise.
constexpr int tolerance = 12;

Patch::BinSet binsUnderRings(const PictureGrid &grid)
{
    const QPolygonF box = grid.toPicture().map(cornersOf(grid.unitBoxOf(grid.cells().front())));
    const QSizeF cell(QLineF(box[0], box[1]).length(), QLineF(box[1], box[2]).length());
    const QSizeF bin = cell / std::min(cell.width(), cell.height()) / Patch::side;
    // Half of a bin's diagonal, and a little for rounding.
    const double reach = 0.6 * std::hypot(bin.width(), bin.height());
    Patch::BinSet bins;
    for (const auto [row, column] : Size{Patch::side, Patch::side}.cells()) {
        const double middle = (Patch::side - 1) / 2.0;
        const double radius =
            std::hypot((column - middle) * bin.width(), (row - middle) * bin.height());
        bins[row * Patch::side + column] = radius > ringsFrom - reach && radius < ringsTo + reach;
    }
    return bins;
}

} // namespace

CellReader::CellReader(const PictureGrid &grid, const std::vector<Patch> &patches,
                       const std::vector<int> &looks)
    : m_underRings(binsUnderRings(grid))
    , m_metric(patches, m_underRings)
{
    for (std::size_t cell = 0; cell < patches.size(); ++cell)
        addSample(patches[cell], looks[cell]);
}

CellReader::Cells CellReader::read(const std::vector<Patch> &patches) const
{
    const int mostOutside = int(Patch::binCount - m_underRings.count()) / 5;
    Cells cells;
    for (const Patch &patch : patches) {
        // The look that it fits best; among those that it does not fit, the nearest.
        std::optional<std::tuple<bool, double, int, int>> best;
        for (const auto &[look, range] : m_ranges) {
            const Patch nearest = range.nearestTo(patch);
            const int outside = countDifferences(patch, nearest, tolerance);
            const double distance = m_metric(patch, nearest);
            const std::tuple fit(outside > mostOutside || distance > tolerance, distance, outside,
                                 look);
            best = std::min(best.value_or(fit), fit);
        }
        if (std::get<0>(*best))
            cells.unfit.push_back(int(cells.looks.size()));
        cells.looks.push_back(std::get<3>(*best));
    }
    return cells;
}

bool CellReader::isCovered(const Patch &patch) const
{
    Range all = m_ranges.begin()->second;
    for (const auto &[look, range] : m_ranges) {
        all.include(range.lowest);
        all.include(range.highest);
    }
    const Patch::Bins spreads = contrasts(all.lowest, all.highest);
    const Patch::Bins outside = contrasts(patch, all.nearestTo(patch));
    int alike = 0;
    int differing = 0;
    for (int bin = 0; bin < Patch::binCount; ++bin) {
        if (!m_underRings[bin] && spreads[bin] <= tolerance) {
            ++alike;
            differing += outside[bin] > tolerance ? 1 : 0;
        }
    }
    return 2 * differing > alike;
}

void CellReader::addSample(const Patch &patch, int look)
{
    m_ranges.try_emplace(look, Range{patch, patch}).first->second.include(patch);
}

int CellReader::countDifferences(const Patch &a, const Patch &b, int contrast) const
{
    const Patch::Bins bins = contrasts(a, b);
    int count = 0;
    for (int bin = 0; bin < Patch::binCount; ++bin)
        count += !m_underRings[bin] && bins[bin] > contrast ? 1 : 0;
    return count;
}

void CellReader::Range::include(const Patch &patch)
{
    for (int channel = 0; channel < channelCount; ++channel) {
        for (int bin = 0; bin < Patch::binCount; ++bin) {
            const std::uint8_t value = patch.channels[channel][bin];
            lowest.channels[channel][bin] = std::min(lowest.channels[channel][bin], value);
            highest.channels[channel][bin] = std::max(highest.channels[channel][bin], value);
        }
    }
}

Patch CellReader::Range::nearestTo(const Patch &patch) const
{
    Patch nearest;
    for (int channel = 0; channel < channelCount; ++channel) {
        for (int bin = 0; bin < Patch::binCount; ++bin)
            nearest.channels[channel][bin] =
                std::clamp(patch.channels[channel][bin], lowest.channels[channel][bin],
                           highest.channels[channel][bin]);
    }
    return nearest;
}

} // namespace lightsout
