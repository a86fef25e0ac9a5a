#pragma once

#include "core/game/document.h"
#include "core/solve/exact_solver.h"

namespace lightsout {

/// An answer as steps to tick off. The steps that are ticked are the game's moves.
class Checklist
{
public:
    struct Item
    {
        Step step;
        bool done = false;

        bool operator==(const Item &) const = default;
    };

    Checklist() = default;
    /// The answer is that from the game's position. Where any order will do there is a step for
    /// each button, in reading order, so that no step moves when another is ticked.
    Checklist(const Game &game, const Answer &answer);

    const std::vector<Item> &items() const { return m_items; }
    /// Makes the step's presses, or takes them back. Where the order matters, so are those that
    /// have to come before or after it.
    void toggle(int index, Document &document) const;

private:
    std::vector<Item> m_items;
};

} // namespace lightsout
