#include "core/vision/look_samples.h"

#include "core/vision/metric.h"

namespace lightsout {

LookSamples::LookSamples(std::span<const Patch> patches, const Looks &looks)
    : m_colours(looks.colours)
{
    constexpr std::size_t samplesOfALook = 16;
    for (int look = 0; look < looks.count(); ++look) {
        std::vector<std::size_t> cells;
        for (std::size_t cell = 0; cell < patches.size(); ++cell) {
            if (looks.ofCell[cell] == look && looks.doubts[cell] < Looks::doubtfulFrom)
                cells.push_back(cell);
        }
        const std::size_t count = std::min(cells.size(), samplesOfALook);
        for (std::size_t number = 0; number < count; ++number) {
            m_patches.push_back(patches[cells[number * cells.size() / count]]);
            m_looks.push_back(look);
        }
    }
}

std::optional<Looks> LookSamples::looksOf(std::span<const Patch> patches) const
{
    if (m_looks.empty() || m_looks.front() == m_looks.back())
        return std::nullopt;
    const Metric metric(m_patches);
    Looks looks{.colours = m_colours};
    for (const Patch &patch : patches) {
        std::vector<double> distances(m_colours.size(), 255);
        for (std::size_t sample = 0; sample < m_patches.size(); ++sample) {
            double &distance = distances[m_looks[sample]];
            distance = std::min(distance, metric(patch, m_patches[sample]));
        }
        looks.ofCell.push_back(int(std::ranges::min_element(distances) - distances.begin()));
        std::ranges::sort(distances);
        looks.doubts.push_back((distances[0] + 0.3) / (distances[1] + 0.3));
    }
    // A pointer or a highlight may spoil a cell or two.
    constexpr double poorFit = 0.2;
    const auto doubtful = std::ranges::count_if(
        looks.doubts, [](double doubt) { return doubt >= Looks::doubtfulFrom; });
    if (looks.meanDoubt() > poorFit || doubtful > 1 + (std::ssize(patches) / 20))
        return std::nullopt;
    return looks;
}

} // namespace lightsout
