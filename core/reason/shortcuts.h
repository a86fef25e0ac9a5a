#pragma once

#include "core/reason/reasoner.h"

// The techniques that look at the whole board, and not at which buttons are open.

namespace lightsout {

/// The press that puts the most lights right, if going on like that makes just this solution.
std::optional<Deduction> footprintStep(const Puzzle &position, const Board &solution);

/// The lights that stay wrong when each is fixed from the button below it, if that is not locked.
/// Empty where the rules do not allow a chase.
std::optional<std::vector<Cell>> leftByChase(const Puzzle &position);
/// The top row of this solution. With a solver, it is a quiet pattern if the simplest top row that
/// works leads to a longer solution.
std::optional<Deduction> chaseStep(const Puzzle &position, const Board &solution,
                                   const ExactSolver *solver);

/// The image of each cell.
using CellImages = std::map<Cell, Cell>;
/// The reflections, and the half turn, that leave the puzzle and these presses as they are.
std::vector<CellImages> symmetriesOf(const Puzzle &puzzle, const Board &presses);

} // namespace lightsout
