#pragma once

#include <QRect>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <vector>

namespace lightsout {

/// 0xRRGGBB. The highest byte is ignored.
using Rgb = std::uint32_t;

constexpr int channelCount = 3;

/// Red is channel 0.
constexpr int channelOf(Rgb colour, int channel)
{
    return int((colour >> (16 - (8 * channel))) & 0xFFU);
}

/// The largest difference in any channel.
inline int contrast(Rgb a, Rgb b)
{
    const auto in = [=](int channel) {
        return std::abs(channelOf(a, channel) - channelOf(b, channel));
    };

    const int redOrGreen = std::max(in(0), in(1));
    return std::max(redOrGreen, in(2));
}

/// An opaque picture.
struct Pixels
{
    /// A larger picture must be scaled down first.
    static constexpr int mostPixels = 700'000;

    int width = 0;
    int height = 0;
    /// In reading order.
    std::vector<Rgb> colours;

    QRect rect() const { return {0, 0, width, height}; }
    std::size_t indexOf(int x, int y) const { return (std::size_t(y) * width) + x; }
    Rgb at(int x, int y) const { return colours[indexOf(x, y)]; }
};

} // namespace lightsout
