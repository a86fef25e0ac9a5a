#pragma once

#include "core/algebra/mod_vector.h"
#include "core/algebra/quiet_patterns.h"
#include "core/board/rules.h"
#include "core/search/search.h"

namespace lightsout {

/// How changing single lights moves the sums that no press changes.
struct LightShifts
{
    /// The shift that would make the puzzle solvable.
    ModVector wanted;
    /// What adding 1 to a light does. Of lights that do the same, one is enough.
    std::vector<std::pair<Cell, ModVector>> ofLights;
    /// False if there were too many lights to list.
    bool complete = true;
};

/// One way to do the algebra of a set of rules. A task is the initial board less the final one,
/// which has to be made dark.
class Method
{
public:
    virtual ~Method() = default;

    /// One factor for each basic quiet pattern: how many multiples of it differ.
    virtual const Count &quietPatternCount() const = 0;
    virtual Board basicQuietPattern(int index) const = 0;

    /// Any solution, if there is one.
    virtual std::optional<Board> pressesFor(const Board &task) const = 0;
    virtual SearchResult shortest(const Board &solution, const StopCheck &shouldStop,
                                  const SearchWatcher &watcher) const = 0;

    // For a task without a solution.
    virtual Board witnessFor(const Board &task) const = 0;
    /// Some change that gives it one.
    virtual Board anyRepairFor(const Board &task) const = 0;
    virtual LightShifts shiftsFor(const Board &task) const = 0;
};

} // namespace lightsout
