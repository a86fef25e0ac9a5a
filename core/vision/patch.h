#pragma once

#include "core/vision/pixels.h"

#include <QRectF>

#include <array>
#include <bitset>

namespace lightsout {

/// One cell of a picture, reduced to a few bins of mean colour.
struct Patch
{
    static constexpr int side = 12;
    static constexpr int binCount = side * side;
    using Bins = std::array<std::uint8_t, binCount>;

    using BinSet = std::bitset<binCount>;

    std::array<Bins, channelCount> channels{};

    static Patch filled(Rgb colour);
    /// How many bins lie between this one and the border.
    static constexpr int depthOf(int bin)
    {
        return std::min({bin % side, bin / side, side - 1 - (bin % side), side - 1 - (bin / side)});
    }

    Rgb colourOf(int bin) const;
};

/// The contrast in each bin.
Patch::Bins contrasts(const Patch &a, const Patch &b);
double meanContrast(const Patch &a, const Patch &b);

/// Cuts patches from a picture, in a time that does not depend on their size.
class PatchCutter
{
public:
    explicit PatchCutter(const Pixels &pixels);

    /// Repeats the picture's border where the box reaches past it.
    Patch cut(const QRectF &box) const;

private:
    QSize m_size;
    /// A summed-area table, with the three channels in one word.
    std::vector<std::uint64_t> m_sums;
};

} // namespace lightsout
