#pragma once

#include "core/vision/looks.h"

#include <optional>

namespace lightsout {

/// A few cells of each look, by which further pictures of the same game are read. Those need not
/// show every look.
class LookSamples
{
public:
    LookSamples() = default;
    LookSamples(std::span<const Patch> patches, const Looks &looks);

    /// Gives each cell the look of its nearest sample. Empty if the cells are not like the samples.
    std::optional<Looks> looksOf(std::span<const Patch> patches) const;

private:
    std::vector<Patch> m_patches;
    std::vector<int> m_looks;
    std::vector<Rgb> m_colours;
};

} // namespace lightsout
