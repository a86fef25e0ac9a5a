#pragma once

#include "core/board/grid.h"

#include <span>
#include <vector>

namespace lightsout {

/// One move of a game.
struct Press
{
    Press() = default;
    /// Not explicit, since most buttons go one way only.
    Press(Cell itsButton, int itsDirection = 1) : button(itsButton), direction(itsDirection) {}

    Cell button;
    /// 1, or -1 to turn the button back.
    int direction = 1;

    bool operator==(const Press &) const = default;
};

/// One button, turned the same way several times in a row.
struct Step
{
    Cell button;
    /// Negative where it is turned back.
    int times = 1;

    Press press() const { return {button, times < 0 ? -1 : 1}; }
    int count() const { return times < 0 ? -times : times; }
    bool operator==(const Step &) const = default;
};

std::vector<Step> stepsOf(std::span<const Press> presses);
std::vector<Press> pressesOf(std::span<const Step> steps);

/// The fewest presses that turn a button on by this many of its states.
constexpr int pressesFor(int value, int states, bool bothWays)
{
    return bothWays && 2 * value > states ? states - value : value;
}

} // namespace lightsout
