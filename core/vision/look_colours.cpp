#include "core/vision/look_colours.h"

#include <functional>

namespace lightsout {

std::optional<std::vector<int>> matchLooks(const std::vector<Rgb> &colours,
                                           const std::vector<Rgb> &known)
{
    constexpr int sameColour = 24;
    std::vector<int> matches;
    for (const Rgb colour : colours) {
        const auto nearest = std::ranges::min_element(known, {}, std::bind_front(contrast, colour));
        const int look = int(nearest - known.begin());
        if (nearest == known.end() || contrast(*nearest, colour) > sameColour
            || std::ranges::count(matches, look) > 0)
            return std::nullopt;
        matches.push_back(look);
    }
    return matches;
}

bool differInColour(const std::vector<Rgb> &colours)
{
    constexpr int leastDifference = 12;
    return std::ranges::all_of(colours, [&](Rgb colour) {
        const auto isAlike = [colour](Rgb other) {
            return contrast(colour, other) < leastDifference;
        };
        return std::ranges::count_if(colours, isAlike) == 1;
    });
}

} // namespace lightsout
