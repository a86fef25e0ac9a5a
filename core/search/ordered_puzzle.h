#pragma once

#include "core/board/puzzle.h"
#include "core/search/light_set.h"

#include <algorithm>

namespace lightsout {

/// A lit-only or alternating puzzle as the searches for an order see it. Lights are numbered in
/// reading order, and a button has the number of its light.
template <typename Set>
struct OrderedPuzzle
{
    using Order = std::vector<int>;

    explicit OrderedPuzzle(const Puzzle &source)
        : puzzle(source)
        , cells(source.rules.lights())
        , start(setOf(source.initial))
        , changes(cells.size())
        , neighbours(cells.size())
    {
        for (const Board &goal : puzzle.goals())
            goals.push_back(setOf(goal));
        for (const Cell button : puzzle.rules.buttons()) {
            buttons.flip(numberOf(button));
            for (const Cell light : puzzle.rules.lightsOf(button))
                changes[numberOf(button)].flip(numberOf(light));
        }
        Set toVisit = buttons;
        for (int button = 0; (button = toVisit.takeFirst()) >= 0;) {
            hasParity = hasParity && changes[button].has(button);
            Set reached = changes[button] & buttons;
            for (int other = 0; (other = reached.takeFirst()) >= 0;) {
                hasParity = hasParity && changes[other].has(button);
                neighbours[button] = neighbours[button] | only(other);
                neighbours[other] = neighbours[other] | only(button);
            }
        }
    }

    static Set only(int light)
    {
        Set set;
        set.flip(light);
        return set;
    }

    int numberOf(Cell light) const
    {
        return int(std::ranges::lower_bound(cells, light) - cells.begin());
    }

    Set setOf(const Board &board) const
    {
        Set set;
        for (const Cell light : board.litCells())
            set.flip(numberOf(light));
        return set;
    }

    bool alternates() const { return puzzle.rules.order == PressOrder::Alternate; }
    bool needsLit(int pressesMade) const { return puzzle.neededAfter(pressesMade) == 1; }

    /// The buttons that can be pressed on this board.
    Set allowed(const Set &lights, int pressesMade) const
    {
        return needsLit(pressesMade) ? buttons & lights : buttons - lights;
    }

    /// The buttons whose press, after this many others, can have led to this board.
    Set allowedBefore(const Set &lights, int pressesMade) const
    {
        Set found;
        Set toVisit = buttons;
        for (int button = 0; (button = toVisit.takeFirst()) >= 0;) {
            if ((lights.has(button) != changes[button].has(button)) == needsLit(pressesMade))
                found.flip(button);
        }
        return found;
    }

    /// The buttons of the set that are lit, plus the neighbouring pairs within it, modulo 2.
    int parityOf(const Set &presses, const Set &lights) const
    {
        int ends = 0;
        Set toVisit = presses;
        for (int button = 0; (button = toVisit.takeFirst()) >= 0;)
            ends += (neighbours[button] & presses).count() - 1;
        return ((presses & lights).count() + ends / 2) % 2;
    }

    const Puzzle &puzzle;
    std::vector<Cell> cells;
    Set start;
    std::vector<Set> goals;
    Set buttons;
    /// For each button, the lights that it changes.
    std::vector<Set> changes;
    /// For each button, the buttons whose lights it changes or that change its light.
    std::vector<Set> neighbours;
    /// The wiring between the buttons is symmetric, and each changes its own light.
    bool hasParity = true;
};

} // namespace lightsout
