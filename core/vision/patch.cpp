#include "core/vision/patch.h"

#include <numeric>

namespace lightsout {

namespace {

/// The table's sums overflow into each other, but the sum over one bin comes out right if it fits.
constexpr unsigned bitsPerSum = 21;
static_assert(Pixels::mostPixels / Patch::binCount * 255 < 1U << bitsPerSum);

struct BinRange
{
    int begin = 0;
    int end = 0;
};

/// Every bin gets at least one pixel.
std::array<BinRange, Patch::side> binRanges(double start, double length, int limit)
{
    std::array<BinRange, Patch::side> ranges;
    for (int bin = 0; bin < Patch::side; ++bin) {
        const int begin = std::clamp(qRound(start + (length * bin / Patch::side)), 0, limit - 1);
        const int end = qRound(start + (length * (bin + 1) / Patch::side));
        ranges[bin] = {begin, std::clamp(end, begin + 1, limit)};
    }
    return ranges;
}

} // namespace

Patch Patch::filled(Rgb colour)
{
    Patch patch;
    for (int channel = 0; channel < channelCount; ++channel)
        patch.channels[channel].fill(std::uint8_t(channelOf(colour, channel)));
    return patch;
}

Rgb Patch::colourOf(int bin) const
{
    return (Rgb(channels[0][bin]) << 16U) | (Rgb(channels[1][bin]) << 8U) | channels[2][bin];
}

Patch::Bins contrasts(const Patch &a, const Patch &b)
{
    Patch::Bins result{};
    for (int channel = 0; channel < channelCount; ++channel) {
        for (int bin = 0; bin < Patch::binCount; ++bin) {
            const std::uint8_t first = a.channels[channel][bin];
            const std::uint8_t second = b.channels[channel][bin];
            const auto difference = std::uint8_t(std::max(first, second) - std::min(first, second));
            result[bin] = std::max(result[bin], difference);
        }
    }
    return result;
}

double meanContrast(const Patch &a, const Patch &b)
{
    const Patch::Bins bins = contrasts(a, b);
    return double(std::accumulate(bins.begin(), bins.end(), 0)) / Patch::binCount;
}

PatchCutter::PatchCutter(const Pixels &pixels)
    : m_size(pixels.width, pixels.height)
    , m_sums(std::size_t(pixels.width + 1) * (pixels.height + 1))
{
    const std::size_t stride = pixels.width + 1;
    for (int y = 0; y < pixels.height; ++y) {
        std::uint64_t rowSum = 0;
        for (int x = 0; x < pixels.width; ++x) {
            for (int channel = 0; channel < channelCount; ++channel)
                rowSum += std::uint64_t(channelOf(pixels.at(x, y), channel))
                          << (bitsPerSum * channel);
            m_sums[((y + 1) * stride) + x + 1] = m_sums[(y * stride) + x + 1] + rowSum;
        }
    }
}

Patch PatchCutter::cut(const QRectF &box) const
{
    const std::size_t stride = m_size.width() + 1;
    const auto columns = binRanges(box.left(), box.width(), m_size.width());
    Patch patch;
    int bin = 0;
    for (const auto [top, bottom] : binRanges(box.top(), box.height(), m_size.height())) {
        for (const auto [left, right] : columns) {
            const std::uint64_t sums =
                m_sums[(bottom * stride) + right] - m_sums[(bottom * stride) + left]
                - m_sums[(top * stride) + right] + m_sums[(top * stride) + left];
            const float share = 1.0F / float((right - left) * (bottom - top));
            for (int channel = 0; channel < channelCount; ++channel) {
                const auto sum = int((sums >> (bitsPerSum * channel)) & ((1U << bitsPerSum) - 1));
                patch.channels[channel][bin] = std::uint8_t(qRound(float(sum) * share));
            }
            ++bin;
        }
    }
    return patch;
}

} // namespace lightsout
