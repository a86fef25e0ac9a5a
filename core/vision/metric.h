#pragma once

#include "core/vision/patch.h"

#include <span>

namespace lightsout {

template <typename Value>
Value quantile(std::vector<Value> values, double share)
{
    const auto at = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::nth_element(values.begin(), at, values.end());
    return *at;
}

/// Compares patches where it matters: in the bins that differ from cell to cell, leaving out the
/// worst of them, which passes over a pointer, a number or a mark.
class Metric
{
public:
    /// It uses none of the bins that are left out.
    explicit Metric(std::span<const Patch> patches, const Patch::BinSet &leftOut = {});

    double operator()(const Patch &a, const Patch &b) const;
    /// The patch's median colour in those bins.
    Rgb colourOf(const Patch &patch) const;

private:
    std::vector<int> m_bins;
};

} // namespace lightsout
