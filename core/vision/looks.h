#pragma once

#include "core/vision/patch.h"

#include <span>

namespace lightsout {

/// The cells of a picture, grouped by how they look.
struct Looks
{
    static constexpr double doubtfulFrom = 0.45;

    /// One for each look. The first is the look that is most likely to mean "off".
    std::vector<Rgb> colours;
    /// The look of each cell.
    std::vector<int> ofCell;
    /// For each cell, its distance from its look divided by that from the next nearest.
    std::vector<double> doubts;
    /// Whether one look more, or one fewer, would fit about as well.
    bool isCountInDoubt = false;

    int count() const { return int(colours.size()); }
    double meanDoubt() const;
    bool isClear() const;
};

/// Groups the patches into `count` looks, or into as many as they show if that is 0. There are
/// fewer looks if too few patches differ.
Looks groupByLook(std::span<const Patch> patches, int count = 0);

} // namespace lightsout
