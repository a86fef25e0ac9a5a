#pragma once

#include "core/algebra/mod_vector.h"
#include "core/algebra/quiet_patterns.h"
#include "core/board/rules.h"
#include "core/search/search.h"

namespace lightsout {

/// An invariant is a weighted sum of lights that no press changes, and a shift is a change to the
/// values of all the invariants. These are the shifts that single lights cause.
struct LightShifts
{
    /// The shift that would make the puzzle solvable.
    ModVector wanted;
    /// What adding 1 to a light does. Of lights that do the same, one is enough.
    std::vector<std::pair<Cell, ModVector>> ofLights;
    /// False if there were too many lights to list.
    bool complete = true;
};

/// One way to do the algebra of a set of rules. A task is the initial board minus the final one,
/// with 0 for each light that does not count.
/// Solving the puzzle makes the task dark.
class Method
{
public:
    virtual ~Method() = default;

    /// One factor for each basis vector of the kernel: that vector's order.
    virtual const Count &quietPatternCount() const = 0;
    virtual Board basicQuietPattern(int index) const = 0;
    /// One board in this many is solvable. With as many buttons as lights, that is also the number
    /// of quiet patterns.
    virtual const Count &invariantCount() const { return quietPatternCount(); }

    /// Any solution, if there is one.
    virtual std::optional<Board> pressesFor(const Board &task) const = 0;
    virtual SearchResult shortest(const Board &solution, const StopCheck &shouldStop,
                                  const SearchWatcher &watcher) const = 0;
    /// A solution as short as this shortest one that uses the fewest different buttons.
    virtual Board withFewestButtons(const Board &shortest, const StopCheck &) const
    {
        return shortest;
    }

    // For a task without a solution.
    virtual Board witnessFor(const Board &task) const = 0;
    /// Some change to the lights that makes the task solvable.
    virtual Board anyRepairFor(const Board &task) const = 0;
    virtual LightShifts shiftsFor(const Board &task) const = 0;
};

} // namespace lightsout
