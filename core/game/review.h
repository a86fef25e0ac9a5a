#pragma once

#include "core/game/game.h"
#include "core/solve/exact_solver.h"

#include <map>
#include <optional>
#include <vector>

// A repeat is the press that brings a button back to where it started: with two states, every
// second press. It cancels the presses of that button since its last repeat. Not all rules have
// repeats: see Rules::hasRepeats().

namespace lightsout {

/// For each move up to the cursor that is cancelled, the index of the repeat that cancels it. For
/// a repeat, the index of the first move that it cancels.
std::vector<std::optional<int>> cancellingPartners(const Game &game);

/// The moves up to the cursor that nothing cancels, in their order. They reach the same board.
std::vector<Press> movesWithoutRepeats(const Game &game);

/// The buttons with a repeat, and how often each was pressed up to the cursor.
std::map<Cell, int> repeatedButtons(const Game &game);

/// A two-state board of the buttons that were pressed at all up to the cursor.
Board touchedButtons(const Game &game);

/// A won game, set against the best that was possible.
struct Review
{
    /// For each move, how it changed the fewest presses still needed: -1 for a press that brought
    /// the goal closer.
    std::vector<int> distanceChanges;
    /// The player's own presses, if no solution is shorter.
    Board shortest;
    std::int64_t fewestPresses = 0;
    /// What separates the player's presses from the shortest. Dark if nothing does, and
    /// where the goal or the order could make the difference.
    Board quietPattern;
};

/// Empty if it was stopped, or could not prove a length in time.
std::optional<Review> reviewGame(const Game &game, const ExactSolver &solver,
                                 const StopCheck &shouldStop = {});

} // namespace lightsout
