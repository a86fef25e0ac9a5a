#include "core/vision/metric.h"

#include <numeric>

namespace lightsout {

Metric::Metric(std::span<const Patch> patches, const Patch::BinSet &leftOut)
{
    // A greater contrast says no more about whether two bins differ.
    constexpr int plainContrast = 60;
    std::vector<int> spreads(Patch::binCount);
    const auto isUsable = [&](int bin) { return Patch::depthOf(bin) > 0 && !leftOut[bin]; };
    for (std::size_t index = 0; index < patches.size(); ++index) {
        for (const std::size_t step : {std::size_t(1), patches.size() / 3, patches.size() / 2}) {
            const Patch::Bins bins =
                contrasts(patches[index], patches[(index + step) % patches.size()]);
            for (int bin = 0; bin < Patch::binCount; ++bin)
                spreads[bin] += isUsable(bin) ? std::min<int>(bins[bin], plainContrast) : 0;
        }
    }
    const double least = 0.4 * quantile(spreads, 0.96);
    for (int bin = 0; bin < Patch::binCount; ++bin) {
        if (isUsable(bin) && spreads[bin] >= least)
            m_bins.push_back(bin);
    }
}

double Metric::operator()(const Patch &a, const Patch &b) const
{
    const Patch::Bins all = contrasts(a, b);
    Patch::Bins telling{};
    std::ranges::transform(m_bins, telling.begin(), [&all](int bin) { return all[bin]; });
    const int kept = ((int(m_bins.size()) * 3) + 4) / 5;
    std::nth_element(telling.begin(), telling.begin() + kept - 1,
                     telling.begin() + std::ssize(m_bins));
    return std::accumulate(telling.begin(), telling.begin() + kept, 0.0) / kept;
}

Rgb Metric::colourOf(const Patch &patch) const
{
    Rgb colour = 0;
    for (const Patch::Bins &channel : patch.channels) {
        std::vector<Rgb> values;
        values.reserve(m_bins.size());
        for (const int bin : m_bins)
            values.push_back(channel[bin]);
        colour = (colour << 8U) | quantile(values, 0.5);
    }
    return colour;
}

} // namespace lightsout
